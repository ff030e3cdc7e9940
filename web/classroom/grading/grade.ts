// A student's row in the spreadsheet, and page of feedback.
import { describeReport, type Report } from '../../check/program/index.js';
import type { Language } from '../../language/catalogue.js';
import { CLASS_MAZES } from './class-mazes.js';
import { feedbackPage, type Remarks } from './feedback.js';
import type { Examined, Grader } from './grader.js';
import type { Submission } from './submission.js';
import { gradingText, type InEachLanguage, inEachLanguage, wordsOfError } from './texts/index.js';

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

function gradeFrom(
  row: Omit<Grade, 'of' | 'words'>,
  remarksIn: (language: Language) => Remarks,
  examined?: Examined,
): Grade {
  const facts = { ...row, of: CLASS_MAZES };
  const words = inEachLanguage((language) => {
    const remarks = remarksIn(language);
    const why = [...remarks.why.join(language === 'en' ? ' ' : '')].slice(0, LONGEST_WHY).join('');
    return { why, page: feedbackPage(facts, remarks, language, examined) };
  });
  return { ...facts, words };
}

const ungraded = (student: string, verdict: 'unclear' | 'uncallable' = 'uncallable') => ({
  student,
  verdict,
  passed: 0,
  informed: null,
});

const saying = (...sentences: (string | undefined)[]): Remarks => {
  const why = sentences.filter((sentence) => sentence !== undefined);
  return { why, paragraphs: why };
};

function gradeOfExamined({ student, trouble }: Submission, examined: Examined): Grade {
  const { report, tally, file } = examined;
  if ('space' in report) {
    const remarks = (language: Language) => saying(gradingText(language)('why.graph', { file }));
    return gradeFrom(ungraded(student), remarks);
  }
  if (report.verdict === 'uncallable' || report.verdict === 'unclear') {
    const remarks = (language: Language) => {
      const { headline, details } = describeReport(report, language);
      return saying(headline, ...details, trouble?.[language]);
    };
    return gradeFrom(ungraded(student, report.verdict), remarks, examined);
  }
  if (!tally) {
    const remarks = (language: Language) => saying(gradingText(language)('why.unsteady', { file }));
    return gradeFrom(ungraded(student, 'unclear'), remarks);
  }
  const informed = null;
  const remarks = (language: Language): Remarks => {
    const t = gradingText(language);
    const { headline, details, cause } = describeReport({ ...report, tried: CLASS_MAZES }, language);
    const notes = (['replaced', 'untried'] as const).flatMap((name) =>
      tally[name] > 0 ? t(`note.${name}`, { count: tally[name] }) : [],
    );
    if (report.verdict === 'passes') {
      const isLax = report.conventions.promise === 'any-path';
      const why = [headline, isLax ? t('why.any-path') : [], informed === false ? t('why.uninformed') : []];
      return { why: why.flat(), paragraphs: [headline, ...details, ...notes] };
    }
    const failed = t(`why.${report.verdict}`);
    const thrown = report.thrown?.message ? details.slice(0, 1) : [];
    const why = [failed, ...thrown, report.cause && cause ? cause : []].flat();
    return { why, paragraphs: [headline, ...details], afterPicture: [cause as string, ...notes] };
  };
  return gradeFrom({ student, verdict: report.verdict, passed: tally.passed, informed }, remarks, examined);
}

/** Whatever befalls one submission stops no other. Only `signal` rejects. */
export async function gradeOf(grader: Grader, submission: Submission, signal?: AbortSignal): Promise<Grade> {
  const { student, trouble } = submission;
  try {
    const examined = await grader.examine(submission);
    if (examined) return gradeOfExamined(submission, examined);
    return gradeFrom(ungraded(student), (language) =>
      saying(trouble?.[language] ?? gradingText(language)('why.no-program')),
    );
  } catch (error) {
    signal?.throwIfAborted();
    const reason = wordsOfError(error);
    return gradeFrom({ ...ungraded(student), isProvisional: true }, (language) =>
      saying(gradingText(language)('why.not-run'), reason[language]),
    );
  }
}
