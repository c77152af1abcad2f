// Makes a file and saves it, and asks for a font first if its text needs one.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Failure } from "../engine/line.js";
import type { Download, Reply, Upload } from "../engine/protocol.js";
import { t } from "../words.js";
import { holdCopy } from "../work/blobs.js";
import { change, work } from "../work/work.js";
import { attempt, notices, tell } from "./asking.js";
import { Chooser } from "./controls.js";
import { Dialog } from "./dialog.js";
import { type Given, save } from "./files.js";

const fontWanted = signal<{ characters: string; answer: (font: Given | undefined) => void } | null>(null);
export const isDownloading = signal(false);

/** `make` gives null if the instructor has thought better of it. */
export async function download(make: (fonts: Upload[]) => Promise<Reply<Download> | null>): Promise<void> {
  if (isDownloading.peek()) return;
  [isDownloading.value, notices.value] = [true, []];
  await attempt(async () => {
    const reply = await withFonts(make, work.peek().fonts);
    for (const file of reply?.files ?? []) {
      save(file);
      const warnings = reply?.value.warnings ?? [];
      tell({
        tone: warnings.length > 0 ? "warning" : "done",
        lines: [t(`Downloaded \`${file.name}\`.`, `已下载 \`${file.name}\`。`), ...warnings],
      });
    }
  });
  isDownloading.value = false;
}

async function withFonts(make: Parameters<typeof download>[0], fonts: Upload[]): Promise<Reply<Download> | null> {
  try {
    const reply = await make(fonts);
    // Only a font that has worked is kept.
    if (fonts.length > work.peek().fonts.length) change({ fonts });
    return reply;
  } catch (error) {
    if (!(error instanceof Failure && error.kind === "font")) throw error;
    const font = await new Promise<Given | undefined>((answer) => {
      fontWanted.value = { characters: error.message, answer };
    });
    fontWanted.value = null;
    return font ? withFonts(make, [...fonts, await holdCopy(font.path, font.file)]) : null;
  }
}

export function FontDialog(): JSX.Element | null {
  const wanted = fontWanted.value;
  if (!wanted) return null;
  return (
    <Dialog title={t("Choose a font, once", "请选择中文字体（只需一次）")} onClose={() => wanted.answer(undefined)}>
      <p>{t("This format needs a font file that has these characters:", "此格式需要一个包含以下字符的字体文件：")}</p>
      <p class="characters">{wanted.characters}</p>
      <p>
        {t(
          "Your computer has one for Chinese. Copy it to the desktop, and choose the copy.",
          "你的电脑里就有中文字体。请先把它复制到桌面，再选择该副本。",
        )}
      </p>
      <dl class="facts">
        <dt>Windows</dt>
        <dd>
          <code>C:\Windows\Fonts</code>, {t("Microsoft YaHei or SimSun", "微软雅黑或宋体")}
        </dd>
        <dt>macOS</dt>
        <dd>
          <code>/System/Library/Fonts</code>, Hiragino Sans GB
        </dd>
        <dt>Linux</dt>
        <dd>
          <code>/usr/share/fonts</code>, Noto Sans CJK {t("or", "或")} WenQuanYi
        </dd>
      </dl>
      <p class="quiet">{t("SVG, PowerPoint and web pages need no font.", "SVG、PowerPoint 和网页不需要字体文件。")}</p>
      <div class="buttons">
        <Chooser id="font" isMain label={t("Choose the font file", "选择字体文件")} onFiles={([font]) => wanted.answer(font)} />
      </div>
    </Dialog>
  );
}
