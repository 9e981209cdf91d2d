import { useEffect } from "preact/hooks";
import { gameRequest, vocabularyOf, type LoadedGame, type Played } from "../ask/game";
import type { Review, Turn } from "../engine/protocol";
import { isWhole } from "../engine/tiles";
import { useReport, type Outcome } from "../ask/use-report";
import { board, openGame } from "../state/board";
import { display, player } from "../state/forms";
import { gameId } from "../state/place";
import { keepResult } from "../state/results";
import { keyOf } from "../state/schema";
import { reveal } from "../ui/reveal";
import { splitWords } from "../ask/text";

/** The turns of a board, or else typed guesses and pasted text. */
export interface Reviewed extends LoadedGame {
  secret: string;
  turns?: Turn[];
  guesses?: string[];
  text?: string;
}

export interface Graded extends Outcome<Review, Reviewed> {
  /** Given while the names are withheld. */
  onReveal?: () => void;
}

/** A pasted list may hold this game's answer and later ones, which were not past when it was played. */
function withEarlierAnswers(reviewed: Reviewed): Reviewed {
  const { past, secret, turns, guesses, text = "" } = reviewed;
  const last = turns?.at(-1)?.guess ?? guesses?.at(-1) ?? text;
  const own = (secret.trim() || last).toLowerCase().split(/[^\p{L}\p{M}]+/u);
  const { pastDays } = player.value;
  const today = pastDays[own.findLast(Boolean) ?? ""] ?? Infinity;
  // A date is far above any puzzle's number, and the two do not compare.
  const isLater = (day = 0) => day > today && day < today + 1e6;
  const earlier = past?.filter((word) => !own.includes(word) && !isLater(pastDays[word]));
  return { ...reviewed, past: earlier?.length ? earlier : undefined };
}

/** Share text may say that the game had several boards, or was in hard mode. */
function useAsRead({ about, report }: Outcome<Review, Reviewed>): Reviewed | undefined {
  const { boards = about?.rules.boards, hard } = report?.rules ?? {};
  const read = about && {
    ...about,
    options: { ...about.options, mode: hard ? ("hard" as const) : about.options.mode },
  };
  const wider =
    read && boards !== read.rules.boards
      ? { ...read, options: { ...read.options, boards } }
      : undefined;
  const { report: rules } = useReport(
    wider && gameRequest("rules", { ...wider, turns: undefined }),
  );
  return wider && rules ? { ...wider, rules } : read;
}

export function useReview(game: Reviewed | undefined): Graded {
  const reviewed = game && withEarlierAnswers(game);
  const { shown, show } = reveal("review", reviewed);
  const request =
    reviewed &&
    gameRequest("review", reviewed, {
      turns: reviewed.turns ?? reviewed.guesses,
      input: reviewed.text?.trim() ? reviewed.text : undefined,
      options: {
        secret: splitWords(reviewed.secret),
        vocabulary: vocabularyOf(reviewed),
        high_contrast: display.value.contrast,
      },
      revealed: shown,
    });
  const outcome = useReport(request, reviewed);
  return { ...outcome, about: useAsRead(outcome), onReveal: shown ? undefined : show };
}

export const scoresOf = (review?: Review) =>
  typeof review?.skill === "number" ? { skill: review.skill, luck: review.luck ?? undefined } : {};

/** Reviews the open board. If the player finished it here, it goes into the history. */
export function useBoardReview(played: Played | undefined, replaying: boolean): Graded {
  const judged = board.value;
  const position = played?.position;
  const secret = position && isWhole(position, judged.secret) ? judged.secret : "";
  const graded = useReview(position?.turns.length ? { ...position, secret } : undefined);
  const mine = !openGame.value.linked || judged.result !== undefined;
  const judgement = mine &&
    !replaying &&
    played?.ending && {
      won: played.ending === "won",
      guesses: played.position.turns.length,
      length: played.position.rules.length,
      ...scoresOf(graded.busy ? undefined : graded.report),
    };
  const id = gameId.value;
  useEffect(() => {
    if (judgement) keepResult(id, judged, judgement);
  }, [id, keyOf([judgement, judged.rows, judged.result === undefined])]);
  return { ...graded, busy: graded.busy || replaying };
}
