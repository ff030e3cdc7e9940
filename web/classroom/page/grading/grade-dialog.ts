// Teach → Grade programs.
import { html, nothing } from 'lit/html.js';
import type { Language } from '../../../language/catalogue.js';
import { describeError } from '../../../model/describe-error.js';
import { noticeRow } from '../../../page/controls.js';
import { openDialog } from '../../../page/dialog.js';
import { download } from '../../../page/download.js';
import type { Page } from '../../../page/page.js';
import { runJob } from '../../../page/work/run-job.js';
import { Task } from '../../../page/work/task.js';
import { adoptStyles } from '../../../ui/adopt-styles.js';
import { button } from '../../../ui/controls.js';
import type { Grade } from '../../grading/grade.js';
import { USUAL_GRADING } from '../../grading/grader.js';
import { feedbackNames, GRADES_FILE, gradesFile } from '../../grading/results.js';
import { gradingText } from '../../grading/texts/index.js';
import { droppedFiles, pickedFiles } from './chosen-files.js';
import styles from './grading.css?raw';
import { GradingRun, isGraded, isSameRules } from './grading-run.js';
import { type GradedClass, keptClass } from './kept-class.js';
import { ruleFields } from './rule-fields.js';
import { isKeptByTab } from './seal.js';
import { gradeText } from './texts/index.js';

adoptStyles(document, styles);

/** For a browser that stores nothing: the class outlasts the dialog, though not the visit. */
let unkept: GradedClass | undefined;

const toneOf = ({ verdict }: Grade) =>
  verdict === 'passes' ? 'good' : verdict === 'unclear' || verdict === 'uncallable' ? 'unsure' : 'bad';

function gradesList({ rows }: GradedClass, language: Language) {
  const [t, said] = [gradeText(language), gradingText(language)];
  const names = feedbackNames(rows.map(({ submission }) => submission.student));
  const items = rows.map(({ submission: { student }, grade }, at) => {
    if (!grade) return html`<li><bdi>${student}</bdi> <span class="hint">${t('waiting')}</span></li>`;
    const { why, page } = grade.words[language];
    const tone = toneOf(grade);
    return html`<li class=${tone}>
      <bdi>${student}</bdi>
      <span class="outcome-word">${said(`verdict.${grade.verdict}`)} ${tone === 'unsure' ? nothing : `${grade.passed}/${grade.of}`}</span>
      <div class="why"><span class="hint">${why}</span>
        ${button(t('feedback'), () => download(names[at], page), { look: 'quiet', label: t('feedbackOf', { student }) })}</div>
    </li>`;
  });
  return html`<ul class="grades">${items}</ul>`;
}

function feedbackFiles(grades: Grade[], language: Language): Map<string, string> {
  const names = feedbackNames(grades.map(({ student }) => student));
  const pages = grades.map(({ words }, at) => [names[at], words[language].page] as const);
  return new Map(pages);
}

export async function showGradeDialog(page: Page): Promise<void> {
  page.session.pause();
  const { language } = page;
  const t = gradeText(language);
  const redraw = () => dialog.redraw();
  const run = new GradingRun(unkept ?? (await keptClass().catch(() => undefined)), language, redraw);
  const saving = new Task(redraw);
  let rules = run.graded?.rules ?? USUAL_GRADING;
  run.isKept = !unkept;

  const picker = (label: string, kind: { multiple: true } | { webkitdirectory: true }) =>
    button(label, () => {
      const input = Object.assign(document.createElement('input'), { type: 'file', ...kind });
      input.addEventListener('change', () => run.open(pickedFiles([...(input.files ?? [])]), rules));
      input.click();
    });

  function drop({ dataTransfer }: DragEvent): void {
    if (dataTransfer?.files.length) run.open(droppedFiles(dataTransfer), rules);
  }

  function status() {
    const { doing, graded } = run;
    const [done, count] = [graded?.rows.filter(isGraded).length ?? 0, graded?.rows.length ?? 0];
    const progress = t('progress', { done, count });
    if (doing) {
      const isDownloading = doing.downloaded !== undefined;
      const label = doing.stage === 'reading' ? t('reading') : isDownloading ? t('downloading') : progress;
      const share = doing.stage === 'reading' ? nothing : (doing.downloaded ?? done / count);
      return html`<div class="note notice row">
        <span role="status">${label}</span> <progress aria-label=${label} value=${share}></progress>
        ${button(page.t('cancel'), () => run.cancel(), { look: 'quiet' })}
      </div>`;
    }
    if (!graded) return nothing;
    const passing = graded.rows.filter(({ grade }) => grade?.verdict === 'passes').length;
    const next = !isSameRules(graded.rules, rules) ? t('again') : done < count && t('continue');
    const resume = next ? button(next, () => run.resume(rules), { look: 'primary' }) : nothing;
    return noticeRow('note', t('tally', { name: graded.name, progress, passing }), resume);
  }

  function results(graded: GradedClass) {
    const grades = graded.rows.flatMap(({ grade }) => grade ?? []);
    // A spreadsheet that lacks some of the class would pass for the whole.
    const disabled = grades.length < graded.rows.length;
    const saveFeedback = () =>
      saving.run('busy.loading', async ({ signal }) =>
        download('feedback.zip', await runJob('zip', feedbackFiles(grades, language), { signal })),
      );
    return html`<div class="row">
        ${button(t('saveSheet'), () => download(GRADES_FILE, gradesFile(grades, language)), { look: 'primary', disabled })}
        ${button(t('saveFeedback'), saveFeedback, { disabled })}
      </div>
      ${saving.template(language)} ${gradesList(graded, language)}
      <div class="row">
        <span class="grow ${run.isKept ? 'hint' : 'warning'}">${t(run.isKept ? (isKeptByTab() ? 'keptByTab' : 'kept') : 'cannotKeep')}</span>
        ${button(t('forget'), () => run.forget(), { look: 'quiet' })}
      </div>`;
  }

  const content = () => html`<div class="stack grading" @drop=${drop}>
    <div class="stack drop-place">
      <p>${t('drop')}</p>
      <div class="row">${picker(t('openZip'), { multiple: true })} ${picker(t('openFolder'), { webkitdirectory: true })}</div>
    </div>
    ${ruleFields(rules, language, (changed) => {
      rules = changed;
      redraw();
    })}
    ${run.failure ? noticeRow('error', describeError(run.failure, language), nothing) : nothing}
    ${status()} ${run.graded ? results(run.graded) : nothing}
  </div>`;
  const dialog = openDialog({ title: t('title'), language, until: page.unchanged }, content);
  await dialog.closed;
  run.cancel();
  saving.cancel();
  unkept = run.isKept ? undefined : run.graded;
}
