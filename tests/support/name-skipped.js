import { ENGINES } from "./webdriver.js";

for (const { name, needs, isHere } of ENGINES) {
  console.log(isHere ? `${name}: tested.` : `${name}: skipped. It needs ${needs} on the PATH.`);
}
