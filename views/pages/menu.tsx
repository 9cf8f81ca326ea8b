/** The front page: today's three dailies, the player's streak, and a few other things to play. */
import type { Child } from "hono/jsx";
import { dayNumberOf, dayOf, lastClosedDay } from "../../engine/calendar.ts";
import { counted } from "../../engine/text.ts";
import { Post, Start } from "../components/forms.tsx";
import { Picture } from "../components/picture.tsx";
import { capitalised } from "../format.ts";
import type { Page } from "../layout.tsx";
import { byGame, isPractice, mainOf, type Offer, type Outline, titleOf } from "../screen.ts";
import { DOOR_ART } from "../styles/arts.ts";
import { DayCard } from "../today/day_card.tsx";
import { nextOf, resultOf, type Today, type TodaysDaily } from "../today/today.ts";

interface MenuProps {
  readonly offers: readonly Offer[];
  readonly today: Today;
  /** The visitor's runs in play, latest first. */
  readonly unfinished: readonly Outline[];
  /** The next lesson. It is set only for a new player. */
  readonly lesson?: Offer;
  readonly origin: string;
}

function isInContest(run: Outline): boolean {
  return run.contest !== null && !isPractice(run);
}

/** Returns the run to offer, of those with no card. One in a contest comes first, as it will close. */
function runToResume({ today, unfinished }: MenuProps): Outline | undefined {
  const others = unfinished.filter(({ id }) => !today.dailies.some(({ own }) => own?.id === id));
  return others.find(isInContest) ?? others.at(0);
}

function DailyButton({ offer, own }: TodaysDaily, isMain: boolean): Child {
  const { rules: { game, mode }, daily } = offer;
  if (own?.outcome) {
    return (
      <Start request={{ game, mode }}>
        Another<span class="sr">{` ${daily!.noun}`}</span>
      </Start>
    );
  }
  return (
    <Start request={{ game, mode, daily: 1 }} primary={isMain}>
      {own ? "Carry on" : "Play"}
      <span class="sr">{`${own ? " with" : ""} today's ${daily!.noun}`}</span>
    </Start>
  );
}

function DailyCard(each: TodaysDaily, isMain: boolean): Child {
  const { offer, own } = each;
  return (
    <section class={own?.outcome ? "daily done" : "daily"}>
      <div class="niche">
        <Picture name={offer.screen.picture ?? "lamp"} art />
      </div>
      <div>
        <h2>{capitalised(offer.daily!.noun)}</h2>
        {own?.outcome
          ? (
            <p>
              <span role="img" aria-label="Done:">&#10003;</span>{" "}
              <b>{capitalised(resultOf(offer, own))}</b>
            </p>
          )
          : <p>{offer.daily!.featured!.pitch}</p>}
      </div>
      {DailyButton(each, isMain)}
    </section>
  );
}

/** A button with a picture, which posts a mode to `action`. */
function Way(
  action: string,
  { rules: { game, mode } }: Offer,
  { picture = "lamp", name, pitch }: { picture?: string; name: string; pitch: string },
): Child {
  return (
    <Post action={action} fields={{ game, mode }}>
      <button type="submit">
        <Picture name={picture} art /> <b>{name}</b> <small>{pitch}</small>
      </button>
    </Post>
  );
}

const RACE = { picture: "trophy", name: "Race a friend", pitch: "Send a link" };

export function menuPage(props: MenuProps): Page {
  const { offers, today, lesson, origin } = props;
  const [next, resume] = [nextOf(today), runToResume(props)];
  const isDayDone = !next && today.dailies.length > 0;
  const isResumeMain = resume !== undefined && !next?.own && isInContest(resume);
  const isLessonMain = !isResumeMain && lesson !== undefined;
  // The page has at most eight things to press. If it is full, racing is left to the header.
  const hasRoomForRace = !resume || !(lesson || isDayDone);
  const number = dayNumberOf(dayOf(today.now));
  return {
    title: "Three dungeon games",
    isBare: true,
    arts: [DOOR_ART],
    scripts: isDayDone ? ["share"] : [],
    body: (
      <div class="door">
        <div class="welcome">
          <Picture name="hero" art />
          <div>
            <h1>
              Today {number > 0 && <span>#{number}</span>}
            </h1>
            <p>
              {today.streak > 0
                ? (
                  <>
                    Your streak: <b>{counted(today.streak, "day")}</b>
                  </>
                )
                : "Three small dungeons, the same for everyone."}
            </p>
          </div>
          {lesson && (
            <Start
              request={{ game: lesson.rules.game, mode: lesson.rules.mode }}
              primary={isLessonMain}
            >
              Learn by playing
            </Start>
          )}
          {resume && (
            <a class={isResumeMain ? "button primary" : "button"} href={`/runs/${resume.id}`}>
              Carry on: {titleOf(resume)}
            </a>
          )}
        </div>
        <div class="three">
          {today.dailies.map((each) =>
            DailyCard(each, each === next && !isResumeMain && !isLessonMain)
          )}
        </div>
        {isDayDone && <DayCard today={today} origin={origin} />}
        <div class="ways">
          {offers.map((offer) =>
            offer.screen.door &&
            Way("/runs", offer, { picture: offer.screen.picture, ...offer.screen.door })
          )}
          {hasRoomForRace && Way("/races", mainOf(byGame(offers)[0]), RACE)}
        </div>
        {today.dailies.length > 0 && dayNumberOf(lastClosedDay(today.now)) > 0 && (
          <p class="yesterday">
            <a href="/yesterday">Yesterday's best ways</a>
          </p>
        )}
      </div>
    ),
  };
}
