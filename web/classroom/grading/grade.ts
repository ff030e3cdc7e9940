// A student's row in the spreadsheet, and page of feedback.
import { describeReport, type Fault, informedIn, type Pass, type Report } from '../../check/program/index.js';
import { describeThrown } from '../../check/program/thrown.js';
import type { Language } from '../../language/catalogue.js';
import { describeError } from '../../model/describe-error.js';
import type { Tally } from './course.js';
import { feedbackPage, type Remarks } from './feedback.js';
import type { Examined, Grader } from './grader.js';
import type { Submission } from './submission.js';
import { gradingText, type InEachLanguage, inEachLanguage } from './texts/index.js';

/** Plain data, which the page stores. */
export type Grade = {
  student: string;
  verdict: Report['verdict'];
  passed: number;
  of: number;
  informed: boolean | null;
  words: InEachLanguage<{ why: string; page: string }>;
  /** The grader itself failed, as without Python. That says nothing of the program, so it is worth another try. */
  isProvisional?: boolean;
};

const LONGEST_WHY = 500;

/** A grade before it is put in words. */
type Finding = Partial<Pick<Grade, 'passed' | 'informed' | 'isProvisional'>> & {
  verdict: Grade['verdict'];
  remarksIn(language: Language): Remarks;
  /** The run that the page may tell of. */
  shown?: Examined;
};

const unjudged = (
  verdict: 'unclear' | 'uncallable',
  say: (language: Language) => (string | undefined)[],
): Finding => ({
  verdict,
  remarksIn(language) {
    const why = say(language).filter((sentence) => sentence !== undefined);
    return { why, paragraphs: why };
  },
});

function remarksOn(report: Pass | Fault, tally: Tally, language: Language): Remarks {
  const t = gradingText(language);
  const {
    headline,
    details,
    cause,
    looks = [],
  } = describeReport({ ...report, tried: tally.passed }, language);
  const notes = (['replaced', 'untried', 'unpriced'] as const).flatMap((name) =>
    tally[name] > 0 ? t(`note.${name}`, { count: tally[name] }) : [],
  );
  const paragraphs = [headline, ...details];
  const afterPicture = [cause ?? [], looks, notes].flat();
  if (report.verdict === 'passes') {
    const isLax = report.conventions.promise === 'any-path';
    return { why: isLax ? [headline, t('why.any-path')] : [headline], paragraphs, afterPicture };
  }
  const briefly = report.cause && describeReport({ ...report, likeness: undefined }, language).cause;
  const thrown = report.thrown?.message ? describeThrown(report.thrown, language) : [];
  return { why: [t(`why.${report.verdict}`), briefly ?? [], thrown].flat(), paragraphs, afterPicture };
}

function findingIn(examined: Examined | undefined, { trouble }: Submission): Finding {
  if (!examined)
    return unjudged('uncallable', (language) => [
      trouble?.[language] ?? gradingText(language)('why.no-program'),
    ]);
  const { report, tally, file } = examined;
  if ('space' in report)
    return unjudged('uncallable', (language) => [gradingText(language)('why.graph', { file })]);
  if (report.verdict === 'uncallable' || report.verdict === 'unclear') {
    const say = (language: Language) => {
      const { headline, details } = describeReport(report, language);
      return [headline, ...details, trouble?.[language]];
    };
    return { ...unjudged(report.verdict, say), shown: examined };
  }
  if (!tally) return unjudged('unclear', (language) => [gradingText(language)('why.unsteady', { file })]);
  return {
    verdict: report.verdict,
    passed: tally.passed,
    informed: informedIn(report),
    remarksIn: (language) => remarksOn(report, tally, language),
    shown: examined,
  };
}

function worded(student: string, of: number, { remarksIn, shown, ...found }: Finding): Grade {
  const row = { student, passed: 0, of, informed: null, ...found };
  const words = inEachLanguage((language) => {
    const remarks = remarksIn(language);
    const why = [...remarks.why.join(language === 'en' ? ' ' : '')].slice(0, LONGEST_WHY).join('');
    return { why, page: feedbackPage(row, remarks, language, shown) };
  });
  return { ...row, words };
}

/** Never rejects: whatever befalls one submission stops no other. */
export async function gradeOf(
  grader: Grader,
  submission: Submission,
  describeMishap = describeError,
): Promise<Grade> {
  try {
    return worded(submission.student, grader.of, findingIn(await grader.examine(submission), submission));
  } catch (error) {
    const say = (language: Language) => [
      gradingText(language)('why.not-run'),
      describeMishap(error, language),
    ];
    return worded(submission.student, grader.of, { ...unjudged('uncallable', say), isProvisional: true });
  }
}
