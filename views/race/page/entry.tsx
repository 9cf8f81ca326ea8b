/** The card that tells a viewer where they stand in a race, and offers their next step. */
import type { Child } from "hono/jsx";
import { MAX_RACERS } from "../../../engine/contest.ts";
import { counted } from "../../../engine/text.ts";
import { type OwnName, Post } from "../../components/forms.tsx";
import type { Offer } from "../../screen.ts";
import { type Live, type Racer, type RaceScene, toBeat } from "../scene.ts";
import { Onward } from "../standings.tsx";
import { NameAndGo, type RefusedName } from "./name_and_go.tsx";

export interface EntryProps {
  readonly race: RaceScene;
  /** The viewer's name. */
  readonly name: OwnName;
  readonly refused?: RefusedName;
  /** Whether the race's maker has removed the viewer. */
  readonly wasRemoved: boolean;
  /** The modes and lessons that a maker can choose for the next round. */
  readonly offers: readonly Offer[];
}

/** What the viewer is told, which a screen reader reads when it changes, and what they can do. */
interface Step {
  readonly says?: Child;
  readonly offers?: Child;
  /** Set if what it offers includes a way to start the race. */
  readonly canStart?: boolean;
}

export const TERMS = "One try each, on the same secret deal.";

/** Tells a maker who plays how many they would race, since on a phone the lobby is out of view. */
function othersIn({ lobby }: Live): string {
  const others = lobby.filter(({ own }) => !own).length;
  return others > 0 ? `${counted(others, "other player")} so far.` : "Nobody else yet.";
}

function invitationStep(props: EntryProps): Step {
  const { race, race: { id, live, inviter, isOwn, isLesson, screen } } = props;
  if ((live?.lobby ?? race.racers).length >= MAX_RACERS) return { says: "This race is full." };
  const best = toBeat(race);
  const clock = !live
    ? "Your clock starts with your first move."
    : race.phase === "running"
    ? "It has started, and the clock is running."
    : "Everyone starts together.";
  const canStart = isOwn && race.phase === "lobby";
  return {
    canStart,
    says: canStart && othersIn(live!),
    offers: (
      <>
        {inviter && !race.isInviter && (
          <p class="lead">
            <bdi>{inviter}</bdi> invites you.
          </p>
        )}
        <p>{!isLesson && `${screen.line} ${TERMS} `}{clock}</p>
        {best && (
          <p class="standing">
            To beat: <b>{best}</b>
          </p>
        )}
        <NameAndGo {...props} action={live ? `/races/${id}/join` : "/runs"} canStart={canStart}>
          {live ? "Join" : "Start my try"}
        </NameAndGo>
      </>
    ),
  };
}

function racerStep({ run, end }: Racer): Step {
  return end
    ? { says: "You have had your try.", offers: <a href={`/runs/${run}`}>Your result</a> }
    : { offers: <a id="carry-on" class="button primary" href={`/runs/${run}`}>Carry on</a> };
}

/** `lobby.js` counts this down. Its first number is all that a browser with no script shows. */
function Countdown({ startsInMs }: Live): Child {
  return (
    <p id="countdown" data-ms={startsInMs} aria-hidden="true" hx-morph-skip>
      {Math.ceil(startsInMs! / 1000)}
    </p>
  );
}

/** `lobby.js` sends the form `#enter` as soon as the race starts. With no script it takes a press. */
function memberStep({ id, phase, isOwn, screen }: RaceScene, live: Live, name: string): Step {
  if (phase === "lobby") {
    return {
      says: (
        <>
          You are in, as <bdi>{name}</bdi>. {isOwn ? othersIn(live) : "Wait for the start."}
        </>
      ),
      // Once the board is there the clock is running, so this is the time to read how to play.
      offers: screen.basics && (
        <ul class="quiet">{screen.basics.map((line) => <li>{line}</li>)}</ul>
      ),
    };
  }
  return {
    says: phase === "countdown" ? "Get ready. It starts in a moment." : "It has started.",
    offers: (
      <>
        {phase === "countdown" && Countdown(live)}
        <Post id="enter" action={`/races/${id}/join`}>
          {phase === "running" && <button type="submit" class="primary" autofocus>Go</button>}
        </Post>
      </>
    ),
  };
}

function hostStep({ phase, racers }: RaceScene, live: Live): Step {
  if (phase === "countdown") return { says: "Get ready.", offers: Countdown(live) };
  const players = counted(live.lobby.length, "player");
  if (phase === "lobby") return { says: `You are the host, with ${players} so far.` };
  return { says: `Finished: ${racers.filter(({ end }) => end).length} of ${players}.` };
}

function closedStep(race: RaceScene): Step {
  if (!race.live) return { says: "This race has closed." };
  const wait = !race.isSettled && !race.isOwn ? " If there is another, it will appear here." : "";
  return { says: `This round has closed.${wait}`, offers: <Onward race={race} /> };
}

function stepOf(props: EntryProps): Step {
  const { race, race: { live }, wasRemoved } = props;
  if (wasRemoved && live) {
    return { says: "You were removed from this race, and cannot join again." };
  }
  if (!race.isOpen) return closedStep(race);
  if (wasRemoved) return { says: "Your entry was removed." };
  if (race.isHost) return hostStep(race, live!);
  const racer = race.racers.find(({ own }) => own);
  if (racer) return racerStep(racer);
  const member = live?.lobby.find(({ own }) => own);
  return member ? memberStep(race, live!, member.name) : invitationStep(props);
}

export function Entry(props: EntryProps): Child {
  const { race, name } = props;
  const { says, offers, canStart } = stepOf(props);
  return (
    <section id="entry" class="card">
      <p id="state" role="status">{says}</p>
      {offers}
      {race.isOwn && race.phase === "lobby" && !canStart && (
        <Post id="start" action={`/races/${race.id}/start`}>
          <button type="submit" class="primary">Start</button>
        </Post>
      )}
      {name.notice && <p class="banner">{name.notice}</p>}
    </section>
  );
}
