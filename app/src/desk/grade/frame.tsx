// Pages that the library writes, shown as they will be read. No script runs in them.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isCancelled, long } from "../engine/line.js";
import type { Result } from "../engine/protocol.js";
import { explain } from "../ui/asking.js";
import { lang, t } from "../words.js";
import { homework } from "../work/work.js";
import { result } from "./grading.js";

export function Frame({ want, title }: { want: Result; title: string }): JSX.Element {
  const [shown, setShown] = useState<{ url: string } | string>("…");
  const [own, language, wanted] = [homework.value, lang.value, JSON.stringify(want)];
  useEffect(() => {
    let url = "";
    const show = (file: File | undefined): void => {
      url = file ? URL.createObjectURL(new Blob([file], { type: "text/html" })) : "";
      setShown(url ? { url } : t("Nothing was handed in, so there is no page.", "没有提交任何内容，因此没有批改页面。"));
    };
    result(long, JSON.parse(wanted)).then(
      (reply) => show(reply?.files[0]),
      (error) => setShown(isCancelled(error) ? "" : explain(error)),
    );
    return () => URL.revokeObjectURL(url);
  }, [own, language, wanted]);
  return typeof shown === "string" ? (
    <p class="quiet frame">{shown}</p>
  ) : (
    <iframe key={shown.url} class="frame" title={title} sandbox="" src={shown.url} />
  );
}

export const Report = (): JSX.Element => <Frame want="report" title={t("Report", "报告")} />;
