// The screen on which a homework is put together and downloaded.

import type { JSX } from "preact";
import { Button, Field, Menu } from "../ui/controls.js";
import { Banner } from "../ui/message.js";
import { t } from "../words.js";
import { change, changeHomework, type Homework, homework } from "../work/work.js";
import { Downloads } from "./downloads.js";
import { addHomework, isFromElsewhere, removeHomework } from "./homeworks.js";
import { ExerciseList, typedNumber } from "./listed.js";
import { Picker } from "./picker.js";
import { Students } from "./roster.js";

export function HandOut(): JSX.Element {
  const own = homework.value;
  if (!own) return <NoHomework />;
  return (
    <main key={own.key} id="hand-out" class="page">
      <Picker own={own}>
        <Button id="new-homework" onClick={() => addHomework({})}>
          {t("New homework", "新建作业")}
        </Button>
        <Button id="remove-homework" look="danger" onClick={() => removeHomework(own)}>
          {t("Remove", "删除")}
        </Button>
      </Picker>
      {isFromElsewhere(own) ? (
        <Banner
          tone="note"
          lines={[
            t(
              "These variants were made elsewhere. You can hand them out and grade them here, and change them only there.",
              "这些版本是在别处生成的。可以在这里分发和批改，但只能在原处修改。",
            ),
          ]}
        />
      ) : (
        <>
          <section class="card step">
            <h2>{t("The exercises", "题目")}</h2>
            <ExerciseList own={own} />
            <Terms own={own} />
          </section>
          <section class="card step">
            <h2>{t("The students", "学生")}</h2>
            <Students own={own} />
          </section>
        </>
      )}
      <section class="card step">
        <h2>{t("What to hand out", "发给学生")}</h2>
        <Downloads own={own} />
      </section>
    </main>
  );
}

function NoHomework(): JSX.Element {
  return (
    <main class="page">
      <div class="drop">
        <h3>{t("There is no homework yet", "还没有作业")}</h3>
        <p class="quiet">
          {t(
            "Draw an exercise or pick some from the bank, and press “Set as homework”.",
            "先画一道题，或从题库中选几道，再点“布置为作业”。",
          )}
        </p>
        <div class="buttons">
          <Button look="main" onClick={() => change({ screen: "draw" })}>
            {t("Draw an exercise", "画一道题")}
          </Button>
          <Button onClick={() => change({ screen: "bank" })}>{t("Pick from the bank", "从题库中选择")}</Button>
        </div>
      </div>
    </main>
  );
}

function Terms({ own }: { own: Homework }): JSX.Element {
  const { late } = own;
  const penalties: ["none" | "flat" | "daily", string][] = [
    ["none", t("Nothing", "不扣分")],
    ["flat", t("A fixed share", "固定比例")],
    ["daily", t("A share for each day", "按天扣分")],
  ];
  const usual = { none: null, flat: { rate: 20, most: null }, daily: { rate: 10, most: 50 } };
  function setShare(which: "rate" | "most", typed: string): void {
    const share = typedNumber(typed.replace(/[%％]/, ""), 100);
    if (late && share !== null) changeHomework({ late: { ...late, [which]: share } });
  }
  return (
    <>
      <div class="buttons">
        <Field
          id="homework-id"
          label={t("Its name in your gradebook", "在成绩册中的名称")}
          value={own.id}
          onDone={(id) => id.trim() && changeHomework({ id: id.trim() })}
        />
        <Field
          id="homework-title"
          size="long"
          label={t("A title for the sheets, if you like", "答题页的标题（可不填）")}
          value={own.title}
          onDone={(title) => changeHomework({ title })}
        />
      </div>
      <div class="buttons">
        <Field
          id="due"
          type="datetime-local"
          label={t("Due, if there is a deadline", "截止时间（可不填）")}
          value={own.due.slice(0, 16).replace(" ", "T")}
          onDone={(due) => changeHomework({ due: due.replace("T", " ") })}
        />
        <Menu
          id="late"
          label={t("Late work loses", "迟交扣分")}
          value={late ? (late.most === null ? "flat" : "daily") : "none"}
          options={penalties}
          onChoose={(which) => changeHomework({ late: usual[which] })}
        />
        {late && <Field id="rate" size="short" label="%" value={`${late.rate}`} onDone={(typed) => setShare("rate", typed)} />}
        {late && late.most !== null && (
          <Field
            id="most"
            size="short"
            label={t("At most %", "最多 %")}
            value={`${late.most}`}
            onDone={(typed) => setShare("most", typed)}
          />
        )}
      </div>
      {late && (
        <p class="quiet">
          {t(
            "Not every zip says when work came. For Moodle, grade with its grading worksheet as the roster. Or click a student's id, and give the days late.",
            "压缩包里不一定有提交时间。使用 Moodle 时，请在批改时把评分工作表选为名单；其他情况可以点击学号，填写迟交天数。",
          )}
        </p>
      )}
    </>
  );
}
