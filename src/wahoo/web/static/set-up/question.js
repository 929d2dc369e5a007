/** One question. Going Back to it from the summary keeps what was changed there. */
import { pageData } from "../common/dom.js";
import { go, here, readdress } from "../common/transport.js";
import { offerDieFaces } from "./die-faces.js";
import { swapLatestAnswers } from "./latest-answers.js";

function catchUp() {
  const [latest, { step, is_first }] = [swapLatestAnswers(), pageData()];
  if (!latest || is_first || !here().search) return;
  readdress(`${latest}&ask=${step}`); // so that this page is replaced in the history
  go(`${latest}&ask=${step}`);
}

offerDieFaces(go);
catchUp();
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
