// What is running and what has happened, in a corner of every screen.

import type { JSX } from "preact";
import { background, type Line, long, quick } from "../engine/line.js";
import type { Jobs } from "../engine/protocol.js";
import { t } from "../words.js";
import { dismiss, notices } from "./asking.js";
import { Button } from "./controls.js";
import { Banner } from "./message.js";

function doing(job: keyof Jobs): string {
  if (job === "prepare") return t("Finding numbers for each student…", "正在为每位学生生成数字…");
  if (job === "grade") return t("Grading…", "正在批改…");
  if (["look", "edit", "card"].includes(job)) return t("Working out the key…", "正在求解…");
  if (["import", "roster", "sort", "merge", "unpack", "sheets", "try"].includes(job)) return t("Reading…", "正在读取…");
  return t("Making the file…", "正在生成文件…");
}

function Progress({ line }: { line: Line }): JSX.Element | null {
  const running = line.running.value;
  if (!running) return null;
  return (
    <div class="progress" role="status">
      <span>{doing(running.job)}</span>
      {running.share === null ? <progress key="endless" /> : <progress value={running.share} />}
      <Button look="plain" onClick={() => line.cancel()}>
        {t("Cancel", "取消")}
      </Button>
    </div>
  );
}

export function Status(): JSX.Element {
  return (
    <div id="status">
      {notices.value.map((notice) => (
        <Banner key={notice.lines.join()} tone={notice.tone} lines={notice.lines}>
          {notice.action && (
            <Button
              id="remedy"
              onClick={() => {
                dismiss(notice);
                notice.action?.act();
              }}
            >
              {notice.action.label}
            </Button>
          )}
          <Button look="icon" label={t("Close", "关闭")} onClick={() => dismiss(notice)}>
            ×
          </Button>
        </Banner>
      ))}
      <Progress line={quick} />
      <Progress line={background} />
      <Progress line={long} />
    </div>
  );
}
