/** Reads a name as somebody has typed or pasted it. */
import { Problem } from "../problem.ts";

const MAX_NAME = 20;

/** No character of any script needs more code points than this. A pile of accents does. */
const MAX_CODE_POINTS = 12;

const INVISIBLE = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]`;

/** Invisible characters that are needed where they stand: inside flags, emoji, and scripts that join letters. */
const NEEDED_INVISIBLE = [
  String.raw`\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}`,
  String.raw`(?<=\p{Emoji})\uFE0F`,
  String.raw`(?<=[\p{ExtPict}\p{EMod}]\uFE0F?)\u200D(?=\p{ExtPict})`,
  String.raw`(?<=[\u0620-\u0DFF])[\u200C\u200D](?=[\u0620-\u0DFF])`,
].join("|");

function tooLong(): Problem {
  return new Problem("too large", `A name may be at most ${MAX_NAME} characters.`);
}

/** The name as it will be stored, without invisible characters or extra spaces. It throws if that is blank or too long. */
export function readName(typed: string): string {
  const visible = typed.replace(/[\t\n\r]/g, " ")
    .replace(new RegExp(`(${NEEDED_INVISIBLE})|${INVISIBLE}`, "gu"), "$1")
    .replace(/\s+/g, " ").replace(/^[ \p{M}]+/u, "").trim();
  // Normalizing a long text is slow, so one that cannot possibly fit is refused first.
  if ([...visible].length > MAX_NAME * MAX_CODE_POINTS) throw tooLong();
  const name = visible.normalize("NFC");
  const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => [...segment]);
  if (characters.length === 0) {
    throw new Problem("invalid", "A name needs at least one visible character.");
  }
  if (characters.length > MAX_NAME || characters.some(({ length }) => length > MAX_CODE_POINTS)) {
    throw tooLong();
  }
  return name;
}
