import { strToU8, zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** An .xlsx file with shared strings, as Excel writes them. `edit` changes each worksheet's XML. */
export function workbookOf(worksheets, edit = (xml) => xml) {
  const strings = [];
  const cell = (value, column, row) => {
    const at = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
    if (value === '') return `<c ${at}/>`;
    return typeof value === 'number'
      ? `<c ${at}><v>${value}</v></c>`
      : `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const rowOf = (values, row) =>
    `<row r="${row + 1}">${values.map((value, column) => cell(value, column, row)).join('')}</row>`;
  const names = Object.keys(worksheets);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const parts = {
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        edit(`<worksheet ${MAIN}><sheetData>${worksheets[name].map(rowOf).join('')}</sheetData></worksheet>`),
      ]),
    ),
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, at) => relation(`r${at}`, 'worksheet', `worksheets/sheet${at}.xml`)).join('')}${relation('s', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
