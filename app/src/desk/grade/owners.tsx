// The cases that are about files: whose each is, which one counts, and what it answers.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Decided, Standing } from "../engine/protocol.js";
import { Button } from "../ui/controls.js";
import { t } from "../words.js";
import { homework } from "../work/work.js";
import { decide } from "./decisions.js";
import { PaperView } from "./paper.js";
import type { CaseProps } from "./queue.js";

const named = ({ student, name }: Standing): string => `${student} ${name}`.trim();
const digit = (place: number): string | undefined => (place < 9 ? `${place + 1}` : undefined);

/** All the files are decided together, because one that is given away alone would leave the others unasked. */
export function Whose({ item, overview }: CaseProps): JSX.Element {
  const [rows, setRows] = useState<Decided[]>([]);
  const [isUnknown, setUnknown] = useState(false);
  const members = overview.students.filter((each) => each.is_in_class);
  const candidates = item.candidates.flatMap((id) => members.filter(({ student }) => student === id));
  const hasRoster = Boolean(homework.value?.gradingRoster ?? homework.value?.roster);

  function give(student: string | null): void {
    const answer = item.papers[rows.length]?.source;
    const all = [...rows, student ? { student, answer } : { answer, excused: true }];
    if (all.length < item.papers.length) setRows(all);
    else decide(all, item);
  }
  function giveTyped(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const typed = String(new FormData(form).get("owner")).trim();
    const isMeant = (each: Standing): boolean =>
      [named(each), each.student, each.name].some((text) => text.toLowerCase() === typed.toLowerCase());
    const [meant, another] = typed ? members.filter(isMeant) : [];
    const student = meant && !another ? meant.student : !meant && !hasRoster && typed;
    setUnknown(!student);
    if (!student) return;
    form.reset();
    (document.activeElement as HTMLElement | null)?.blur();
    give(student);
  }
  const outcome = ({ student }: Decided): string => (student ? `→ ${student}` : t("Left out", "已忽略"));
  return (
    <div class="side-by-side">
      {item.papers.map((paper, place) => (
        <PaperView key={paper.source} paper={paper} others={item.papers} isFaint={place !== rows.length}>
          {rows[place] && <b>{outcome(rows[place])}</b>}
          {place === rows.length && (
            <>
              <div class="buttons">
                {candidates.map((each, at) => (
                  <Button key={each.student} look="main" shortcut={digit(at)} onClick={() => give(each.student)}>
                    {named(each)}
                  </Button>
                ))}
                <Button id="leave-out" shortcut="X" onClick={() => give(null)}>
                  {t("Leave it out", "忽略此文件")}
                </Button>
              </div>
              <form class="buttons" onSubmit={giveTyped}>
                <Button look="plain" shortcut="O" onClick={() => document.getElementById("owner")?.focus()}>
                  {candidates.length > 0 ? t("Someone else:", "其他学生：") : t("It is this student's:", "它属于：")}
                </Button>
                <input
                  id="owner"
                  name="owner"
                  list="members"
                  autocomplete="off"
                  placeholder={t("An id or a name, and Enter", "学号或姓名，按回车")}
                  onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
                />
                <datalist id="members">
                  {members.map((each) => (
                    <option key={each.student} value={named(each)} />
                  ))}
                </datalist>
              </form>
              {isUnknown && (
                <p class="problem error">
                  {t(
                    "That is not one student on the roster. If someone has joined the class, give a newer roster under “Files and roster”.",
                    "名单中没有唯一对应的学生。如果有新加入的学生，请在“文件与名单”中更换名单。",
                  )}
                </p>
              )}
            </>
          )}
        </PaperView>
      ))}
      {homework.value?.numbers === "own" && (
        <p class="quiet whole">{t("It is marked against the numbers of the student whom you choose.", "将按所选学生的那份题目批改。")}</p>
      )}
    </div>
  );
}

export function Which({ item, overview }: CaseProps): JSX.Element {
  const [isMixedUp, setMixedUp] = useState(false);
  if (isMixedUp) return <Whose item={item} overview={overview} />;
  const rowsFor = (answer: string): Decided[] => item.exercises.map((exercise) => ({ student: item.student, exercise, answer }));
  const all = item.papers.flatMap(({ source }) => rowsFor(source));
  return (
    <div class="side-by-side">
      {item.papers.map((paper, place) => (
        <PaperView key={paper.source} paper={paper} others={item.papers}>
          <Button look="main" shortcut={digit(place)} onClick={() => decide(rowsFor(paper.source), item, all)}>
            {t(`This one counts for ${item.exercises.join(", ")}`, `${item.exercises.join("、")} 以这份为准`)}
          </Button>
        </PaperView>
      ))}
      <p class="whole">
        <Button shortcut="O" onClick={() => setMixedUp(true)}>
          {t("One of them is another student's", "其中有别的学生的答案")}
        </Button>
      </p>
    </div>
  );
}

export function WhichExercise({ item, overview }: CaseProps): JSX.Element {
  return (
    <div class="side-by-side">
      {item.papers.map((paper) => (
        <PaperView key={paper.source} paper={paper}>
          <div class="buttons">
            {overview.exercises.map(({ id, title }, place) => (
              <Button
                key={id}
                look="main"
                shortcut={digit(place)}
                onClick={() => decide([{ student: item.student, exercise: id, answer: paper.source }], item)}
              >
                {title ? `${id}: ${title}` : id}
              </Button>
            ))}
            <Button id="leave-out" shortcut="X" onClick={() => decide([{ answer: paper.source, excused: true }], item)}>
              {t("None: leave it out", "都不是，忽略此文件")}
            </Button>
          </div>
        </PaperView>
      ))}
    </div>
  );
}
