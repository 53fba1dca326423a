// What teachers and pupils do in several tests.
import { expect } from "./test.js";

export async function signIn(pupil, name) {
  await pupil.field("Your name").fill(name);
  await pupil.press("Start");
}

export async function begin(pupil, name, set) {
  await pupil.open(`/set/${set}`);
  await signIn(pupil, name);
}

export async function winTask(pupil) {
  await pupil.press("Go first");
  await pupil.win();
}

export async function handIn(pupil) {
  await pupil.press("Hand in");
  return pupil.field("Your hand-in").inputValue();
}

export async function add(teacher, text) {
  await teacher.field("Hand-ins").fill(text);
  await teacher.press("Add");
}

export const hasRows = (teacher, names) => expect(teacher.root.getByRole("rowheader")).toHaveText(names);
export const setOf = async (teacher) => (await teacher.field("Link for pupils").inputValue()).split("#/set/")[1];
