import "./no-page.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { namesFound, namesIn, readList } from "../../src/pushluck/web/learn/class/list.js";
import { shortNames } from "../../src/pushluck/web/learn/names.js";

const TYPED = {
  "Ann\r\n\r\n  Bo  Chan \rCy\n": ["Ann", "Bo Chan", "Cy"],
  "Ann, Bo,Cy,": ["Ann", "Bo", "Cy"],
  "Ann; Bo": ["Ann", "Bo"],
  "Ann\tBo\tCy": ["Ann", "Bo", "Cy"],
  "Ann, Bo, Cy\nDee, Ed": ["Ann", "Bo", "Cy", "Dee", "Ed"],
  "Lee, Ann\nChan, Bo": ["Lee, Ann", "Chan, Bo"],
  "Lee, Ann\nLee, Bo\nLee, Cy": ["Lee, Ann", "Lee, Bo", "Lee, Cy"],
  "Lee, Ann\nGreen, Jr, Theo": ["Lee, Ann", "Green, Jr, Theo"],
  "Lee, Ann\nChan, Bo\nWu, Cy, Dee": ["Lee, Ann", "Chan, Bo", "Wu, Cy, Dee"],
  "Ann Lee\nGreen, Jr, Theo\nBo Chan": ["Ann Lee", "Green, Jr, Theo", "Bo Chan"],
  "1\tAnn\tLee\n2\tBo\tChan\n\t\t\n": ["Ann Lee", "Bo Chan"],
  '"Lee, Ann"\n"Bo ""Ace"" Chan"\n"Cy\nWu"': ["Lee, Ann", 'Bo "Ace" Chan', "Cy Wu"],
  '"Ace" Chan\nO"Neil': ['"Ace" Chan', 'O"Neil'],
  "\ufeffName\nAnn\nBo": ["Ann", "Bo"],
  "Child's name\nAnn\nBo": ["Ann", "Bo"],
  "7B\nAnn\nBo\nAverage": ["7B", "Ann", "Bo", "Average"],
  "Class 5B\n\nNo.\tName\tHouse\n1\tLee, Ann\tRed\n2\tBo\tBlue": ["Lee, Ann", "Bo"],
  "First name,Surname,Class\nAnn,Lee,5B\nBo,,5B": ["Ann Lee", "Bo"],
  "1. Ann\n2) Bo\n- Cy": ["Ann", "Bo", "Cy"],
  "Ann\nTable 1\nTable 2": ["Ann", "Table 1", "Table 2"],
  "Pupil 1\nPupil 2": ["Pupil 1", "Pupil 2"],
  "Sam\nsam\nSam (2)\nSam": ["Sam", "sam (2)", "Sam (2) (2)", "Sam (3)"],
  "Zoe\u0308\nZo\xeb\n李明\n7": ["Zoë", "Zoë (2)", "李明", "7"],
  "李明、王芳、张伟": ["李明", "王芳", "张伟"],
  "<b>Ann</b>\n=1+1": ["<b>Ann</b>", "=1+1"],
  "Amelia,Smith,6B": ["Amelia", "Smith"],
  "```\nAnn\n---\nBo\n```": ["Ann", "Bo"],
  "Surname,Forename,DOB": [],
  "Ann Lee\nBo Nome\nNimi\nCy Child": ["Ann Lee", "Bo Nome", "Nimi", "Cy Child"],
  "": [],
};

for (const [pasted, names] of Object.entries(TYPED)) {
  test(`reads ${JSON.stringify(pasted)}`, () => {
    assert.deepEqual(namesIn(readList(pasted)), { names });
  });
}

const GIVEN = "Amelia Bo Chidi Dara Émile Fen Gus Hana Ivo Jo Kit Lu".split(" ");
const PUPILS = GIVEN.map((given, at) => ({
  given,
  family: at === 3 ? "van der Test" : `${"ABCDEFGHIJKL"[at]}test`,
  get whole() {
    return `${this.given} ${this.family}`;
  },
  middle: at % 4 ? "" : "Rose",
  sex: "FM"[at % 2],
  gender: ["Weiblich", "Männlich"][at % 2],
  born: `${at + 10}/02/2015`,
  form: "6B",
  house: ["Oak", "Ash", "Elm"][at % 3],
  id: `A${1000 + at}`,
  needs: ["Dyslexia", "", "", "Hearing aid", "", ""][at % 6],
  parent: `Pat ${"MNOPQRSTUVWX"[at]}test`,
  email: `pupil${at}@example.org`,
}));

const EXPORTS = [
  ["Legal Surname,Legal Forename,Gender,DOB,SEN", "family given sex born needs"],
  ["Child's name,Needs", "whole needs"],
  ["Parent name,Pupil,Email", "parent whole email"],
  ["First name,Middle name,Last name", "given middle family"],
  ["Name,Vorname,Geschlecht", "family given gender"],
  ["Apellidos,Nombre,Fecha de nacimiento", "family given born"],
  ["Rhif,Enw cyntaf,Cyfenw,Dyddiad geni", "id given family born"],
  ["Jina,Jinsia,Mahitaji", "whole sex needs"],
  ["Όνομα,Επώνυμο,Φύλο", "given family gender"],
  ["", "given family form"],
  ["", "given family house"],
  ["", "given family"],
  ["", "given middle family born"],
  ["", "house whole parent born"],
  ["", "whole needs"],
];

for (const [headings, fields] of EXPORTS) {
  test(`finds the names in ${fields}, headed "${headings}"`, () => {
    const rows = PUPILS.map((pupil) => fields.split(" ").map((field) => pupil[field]));
    if (headings) rows.unshift(headings.split(","));
    const saved = (separator, cell = (words) => words) =>
      rows.map((row) => `${row.map(cell).join(separator)}\r\n`).join("");
    const forms = [saved(","), saved(";"), saved("\t"), saved(",", (words) => `"${words}"`)];
    forms.push(`sep=;\n${saved(";")}`);
    if (headings) forms.push(`Test School register\n\n${saved(",")}`);
    for (const pasted of forms) {
      const names = PUPILS.map(({ whole }) => whole);
      // Headings in other languages are not known, so the teacher unticks them.
      const list = readList(pasted);
      const unticked = [...namesFound(list).slice(0, -names.length).keys()];
      assert.ok(!unticked.length || /^(Rhif|Jina|Όνομα)/.test(headings), pasted);
      assert.deepEqual(namesIn({ ...list, unticked }), { names }, pasted);
    }
  });
}

test("a list copied from a PDF leaves its dates behind", () => {
  const pasted = PUPILS.map(({ whole, born, sex }) => `${whole} ${born} ${sex}`).join("\n");
  assert.equal(namesIn(readList(pasted)).names.join(), PUPILS.map(({ whole }) => whole).join());
});

test("a table with no names in it ticks nothing", () => {
  assert.deepEqual(namesIn(readList("1,01/02/2015\n2,03/04/2015")).names, []);
});

test("long names that start alike get different tiles", () => {
  const names = [
    "Maria Fernanda García López",
    "Maria Fernanda García Ruiz",
    "Juan Sebastián Testez Pérez",
    "Juan Sebastián Ficto Pérez",
    "Ann Lee",
  ];
  const short = ["Maria F. G. López", "Maria F. G. Ruiz", "Juan S. Testez P.", "Juan S. Ficto P."];
  assert.deepEqual(shortNames(names), [...short, "Ann Lee"]);
  const twins = shortNames(
    [..."ab"].map((middle) => `${"x".repeat(40)}${middle}${"y".repeat(40)}`),
  );
  assert.ok(twins[0] !== twins[1] && twins[1].length <= 24, twins.join());
});

test("a register in two blocks is read whole once its columns are ticked", () => {
  const list = readList("Surname\tFirst name\tSurname\tFirst name\nLee\tAnn\tWu\tCy\nChan\tBo\t\t");
  const { names } = namesIn({ ...list, ticked: [true, true, true, true], blocks: 2 });
  assert.deepEqual(names, ["Ann Lee", "Bo Chan", "Cy Wu"]);
});
