export const en = {
  undeclared:
    '{file} is not UTF-8 text. Save it as UTF-8, or name its encoding in its first line, as in “# coding: gbk”.',
  'not-in-encoding': '{file} is not {detail} text. Save it as UTF-8.',
  'not-as-declared':
    '{file} says that its encoding is {detail}, but it is not. Correct its “coding” line, or save it in that encoding.',
  'unknown-coding':
    '{file} names an encoding that is not known here: {detail}. Save it as UTF-8, without that line.',
  'not-source': '{file} is a document or an archive, not source code.',
  'not-program': '{file} is not a .py, .ipynb, .js, .c or .cpp file.',
  'not-notebook': '{file} is not a notebook that Jupyter could open. Save or download it again.',
  'other-kernel':
    '{file} is a notebook in another language than Python. Copy its code into a file of that language.',
  unreadable: '{file} could not be read.',
  'too-large': '{file} is larger than {detail} MB.',
  'too-many': 'A program may have at most {detail} other files, and {file} is one too many.',
};
