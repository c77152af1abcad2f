// Downloads the exercise's file, or its figure in any format of `render`.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { long } from "../engine/line.js";
import type { Drawing, Text } from "../engine/protocol.js";
import { Button, Menu } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { download } from "../ui/download.js";
import { save } from "../ui/files.js";
import { lang, t } from "../words.js";
import { stemOf } from "../work/work.js";

const chosen = signal<Partial<Drawing>>({});

function menus(view: Drawing["view"], format: Drawing["format"]): { [K in keyof Drawing]: [string, [Drawing[K], string][]] } {
  const pages: [Drawing["page"], string][] = [["usual", t("What suits the format", "按格式自动选择")]];
  if (["png", "svg", "pdf", "tex"].includes(format)) {
    pages.push(["figure", t("Nothing: the figure alone", "不限，仅图形")], ["slide", t("A slide", "幻灯片")]);
    if (view !== "steps") pages.push(["a4", t("A handout on A4", "A4 讲义")], ["letter", t("A handout on US Letter", "Letter 讲义")]);
  }
  return {
    view: [
      t("Show", "内容"),
      [
        ["solution", t("The key", "答案")],
        ["question", t("The question", "题目")],
        ["steps", t("The search, step by step", "逐步搜索过程")],
      ],
    ],
    format: [
      t("Format", "格式"),
      [
        ["png", t("PNG picture", "PNG 图片")],
        ["svg", t("SVG picture", "SVG 图片")],
        ["pdf", "PDF"],
        ["pptx", "PowerPoint"],
        ["html", t("A web page that plays it", "可播放的网页")],
        ["tex", "LaTeX (TikZ, Beamer)"],
        ["dot", "Graphviz (DOT)"],
      ],
    ],
    page: [t("Fit it to", "版面"), pages],
    style: [
      t("MAX and MIN as", "MAX 和 MIN 的形状"),
      [
        ["course", t("Squares and circles", "方形和圆形")],
        ["aima", t("Triangles", "三角形")],
      ],
    ],
    theme: [
      t("Colours", "配色"),
      [
        ["light", t("Light", "浅色")],
        ["dark", t("Dark", "深色")],
        ["print", t("Black and white", "黑白")],
      ],
    ],
    lang: [
      t("Language", "语言"),
      [
        ["en", "English"],
        ["zh", "中文"],
      ],
    ],
  };
}

export function ExportDialog({ file, onClose }: { file: Text; onClose: () => void }): JSX.Element {
  const drawing: Drawing = {
    view: "solution",
    format: "png",
    page: "usual",
    style: "course",
    theme: "light",
    lang: lang.value,
    ...chosen.value,
  };
  const all = menus(drawing.view, drawing.format);
  if (!all.page[1].some(([page]) => page === drawing.page)) drawing.page = "usual";
  function render(): void {
    onClose();
    download((fonts) => long.ask("render", { ...drawing, file, fonts }));
  }
  return (
    <Dialog title={t("Download", "下载")} onClose={onClose}>
      <div class="pairs">
        {Object.entries(all).map(([key, [label, options]]) => (
          <Menu<string>
            key={key}
            id={`export-${key}`}
            label={label}
            value={drawing[key as keyof Drawing]}
            options={options}
            onChoose={(value) => (chosen.value = { ...chosen.value, [key]: value })}
          />
        ))}
      </div>
      <div class="buttons">
        <Button id="save-yaml" onClick={() => save(new File([file.text], `${stemOf(file.path)}.yaml`))}>
          {t("The exercise's file (YAML)", "题目文件（YAML）")}
        </Button>
        <Button id="render" look="main" onClick={render}>
          {t("Download the figure", "下载图形")}
        </Button>
      </div>
    </Dialog>
  );
}
