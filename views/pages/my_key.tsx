/**
 * The forms with which a player moves to another device: showing their secret key, entering a key,
 * and confirming a switch that leaves a player behind.
 */
import type { Child } from "hono/jsx";
import { counted } from "../../engine/text.ts";
import { Copy, Post } from "../components/forms.tsx";
import type { Page } from "../layout.tsx";
import { type Modules, QrCode } from "../components/qr_code.tsx";

export interface ShownKey {
  readonly secret: string;
  /** The QR code of a link that contains the key. */
  readonly qr: Modules;
}

/** A key that was refused, for the player to correct. */
export interface RefusedKey {
  readonly typed: string;
  readonly problem: string;
}

export interface LeavingProps {
  readonly name: string;
  readonly runs: number;
  /** Whether the current player has a best or a streak. */
  readonly hasRecords: boolean;
  /** Whether they have made a race, which only they can manage. */
  readonly hasRaces: boolean;
  /** The current player's key, once they have asked to see it. */
  readonly key?: ShownKey;
  /** The player whose key was entered. */
  readonly next: { readonly name: string; readonly secret: string };
  /**
   * The short-lived token that opened this page. "Show my key" sends it, in order to return here.
   */
  readonly pass: string;
}

function Key({ secret, qr }: ShownKey): Child {
  return (
    <>
      <p>Type or scan this on another device. Keep it secret: whoever has it is you.</p>
      <pre id="own-key" class="share" translate="no">{secret.replace(/.{4}\B/g, "$&-")}</pre>
      <div class="row">
        <Copy source="own-key">Copy</Copy>
      </div>
      <QrCode modules={qr} label="QR code of a link to this site that carries the key above" />
    </>
  );
}

function ShowKeyButton({ pass }: { pass?: string }): Child {
  return (
    <Post action="/me/key" fields={{ redirect: 1, pass }}>
      <button type="submit">Show my key</button>
    </Post>
  );
}

function KeyForm({ refused }: { refused?: RefusedKey }): Child {
  return (
    <>
      {refused && <p id="key-problem" class="banner" role="alert">{refused.problem}</p>}
      <Post class="row" action="/me/adopt" fields={{ ask: 1 }}>
        <label for="key">Key from another device</label>{" "}
        <input
          id="key"
          name="key"
          value={refused?.typed}
          data-from-hash="key"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          autofocus={refused !== undefined}
          aria-invalid={refused && "true"}
          aria-describedby={refused && "key-problem"}
          required
        />{" "}
        <button type="submit">Use it</button>
      </Post>
      <noscript>
        <p class="quiet">If a QR code led you here, paste this page's address as the key.</p>
      </noscript>
    </>
  );
}

export function AnotherDevice(
  { isPlayer, shown, refused }: { isPlayer: boolean; shown?: ShownKey; refused?: RefusedKey },
): Child {
  return (
    <>
      <h2 id="device">Another device</h2>
      <p>
        Each browser starts as a new player, and so does this site on an iPhone's Home Screen or
        inside another app. To be the same player everywhere, press "Show my key" on this page where
        you have played, and enter that key in the new place.
      </p>
      {shown ? <Key {...shown} /> : isPlayer && <ShowKeyButton />}
      <KeyForm refused={refused} />
    </>
  );
}

/** The page that asks a player to confirm switching to another player's key. */
export function leavingPage(
  { name, runs, hasRecords, hasRaces, key, next, pass }: LeavingProps,
): Page {
  return {
    title: "Leave this player behind?",
    scripts: ["share"],
    body: (
      <div class="prose">
        <h1>Leave this player behind?</h1>
        <p>
          That key belongs to <bdi>{next.name}</bdi>. Here you are <bdi>{name}</bdi>, with{" "}
          {counted(runs, "run")}
          {hasRecords && " and your bests and streaks"}
          {hasRaces && " and the races that you made"}. The two are not merged. Nothing is deleted,
          but only your present key leads back, so note it first.
        </p>
        {key ? <Key {...key} /> : <ShowKeyButton pass={pass} />}
        <div class="row">
          <Post action="/me/adopt" fields={{ key: next.secret }}>
            <button type="submit" class="danger">
              Switch to <bdi>{next.name}</bdi>
            </button>
          </Post>
          <a class="button" href="/me">
            Stay as <bdi>{name}</bdi>
          </a>
        </div>
      </div>
    ),
  };
}
