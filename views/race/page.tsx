/** A race's page: the invitation, its link, and the standings. */
import type { Child } from "hono/jsx";
import { MAX_RACERS } from "../../engine/contest.ts";
import { moment } from "../format.ts";
import { Copy, type OwnName, Post } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import { type Modules, QrCode } from "../components/qr_code.tsx";
import { type RaceScene, toBeat } from "./scene.ts";
import { LiveStandings } from "./standings.tsx";
import { raceImage } from "../previews/link.ts";

interface RaceProps {
  readonly race: RaceScene;
  readonly link: string;
  readonly qr: Modules;
  /** The viewer's name. */
  readonly name: OwnName;
  /** Whether the race's maker has removed the viewer's entry. */
  readonly wasRemoved: boolean;
}

const TERMS = "One try each, on the same secret deal.";

function invitationOf({ maker, isRematch, screen }: RaceScene): string {
  const what = `a ${isRematch ? "rematch" : "race"}: ${screen.name}`;
  return maker ? `${maker} invites you to ${what}` : `You are invited to ${what}`;
}

function Entry({ race, name, wasRemoved }: RaceProps): Child {
  const own = race.racers.find(({ own }) => own);
  if (!race.isOpen) return <p>This race has closed.</p>;
  if (wasRemoved) return <p>Your entry was removed.</p>;
  if (own?.end) {
    return (
      <p>
        You have had your try. <a href={`/runs/${own.run}`}>Your result</a>
      </p>
    );
  }
  if (own) {
    return (
      <p>
        <a class="button primary" href={`/runs/${own.run}`}>Carry on</a>
      </p>
    );
  }
  if (race.racers.length >= MAX_RACERS) return <p>This race is full.</p>;
  return (
    <Post class="row" action="/runs" fields={{ race: race.id }}>
      {name.typed !== null && (
        <>
          <label for="name">Your name</label>{" "}
          <input
            id="name"
            name="name"
            value={name.typed}
            placeholder="Optional"
            dir="auto"
            autocomplete="nickname"
          />
          {" "}
        </>
      )}
      <button type="submit" class="primary">Start my try</button>
    </Post>
  );
}

function InviteLink({ race, link, qr }: RaceProps): Child {
  return (
    <section class="card invite">
      <div>
        <h2>{race.isOwn ? "Send this link" : "Bring a friend"}</h2>
        <p class="share" id="link" translate="no">{link}</p>
        <div class="row">
          <Copy source="link">Copy link</Copy>
          <button type="button" data-share="link" data-title={invitationOf(race)} hidden>
            Share
          </button>
        </div>
      </div>
      <QrCode modules={qr} label="The link as a QR code" />
    </section>
  );
}

function MakersTools({ id, isOpen, racers }: RaceScene): Child {
  return (
    <>
      {racers.length > 0 && (
        <details>
          <summary>Remove an entry</summary>
          <p class="quiet">
            Its player cannot enter again. <a href={`/races/${id}`}>Reload</a>{" "}
            for any who entered just now.
          </p>
          <Post class="row" action={`/races/${id}/remove`}>
            <select name="run" aria-label="Entry">
              {racers.map(({ name, run }, index) => (
                <option value={run}>{index + 1}. {name}</option>
              ))}
            </select>{" "}
            <button type="submit" class="danger">Remove</button>
          </Post>
        </details>
      )}
      {isOpen && (
        <details>
          <summary>Close the race now</summary>
          <p class="quiet">Unfinished runs stop counting, and every run opens to everyone.</p>
          <Post action={`/races/${id}/close`}>
            <button type="submit" class="danger">Yes, close it</button>
          </Post>
        </details>
      )}
    </>
  );
}

export function racePage(props: RaceProps): Page {
  const { race } = props;
  const { id, screen, maker, isOwn, isOpen, racers } = race;
  const best = toBeat(race);
  const isInvited = isOpen && !racers.some(({ own }) => own);
  const linkComesFirst = isOwn && !race.isRematch && racers.length === 0;
  return {
    title: isOpen ? invitationOf(race) : `A race's results: ${screen.name}`,
    image: raceImage(id, screen.name),
    description: isOpen
      ? `${TERMS}${best ? ` To beat: ${best}.` : ""} No sign-up.`
      : best && `${racers[0].name} came first: ${best}.`,
    scripts: isOpen ? ["share", "watch"] : [],
    body: (
      <div class="prose" data-events={isOpen ? `/races/${id}/events` : undefined}>
        <h1>{race.isRematch ? "Rematch" : "Race"}: {screen.name}</h1>
        {isOpen && linkComesFirst && <InviteLink {...props} />}
        <section class="card">
          {isInvited && (
            <>
              {maker && !isOwn && (
                <p class="lead">
                  <bdi>{maker}</bdi> invites you.
                </p>
              )}
              <p>{screen.line} {TERMS} Your clock starts with your first move.</p>
              {best && (
                <p class="standing">
                  To beat: <b>{best}</b>
                </p>
              )}
            </>
          )}
          <Entry {...props} />
          {props.name.notice && <p class="banner">{props.name.notice}</p>}
        </section>
        <h2>Standings</h2>
        <LiveStandings race={race} />
        {isOpen && (
          <p class="quiet">
            <span id="following" class="scripted" role="status">
              They change as the race is run.
            </span>{" "}
            Those who have played to the end can watch the others.
          </p>
        )}
        {isOpen && !linkComesFirst && <InviteLink {...props} />}
        <p class="quiet">
          It {isOpen ? "closes" : "closed"} on {moment(race.closesAt)}. {race.allowsBots && (
            <>
              Bots may enter, as race <code>{id}</code>.{" "}
            </>
          )}
          <a href={`/races/${id}/results.csv`}>Results for a spreadsheet</a>
        </p>
        {isOwn && MakersTools(race)}
      </div>
    ),
  };
}
