/** How others reach a race: its link, its QR code and, if it is live, its five letters. */
import type { Child } from "hono/jsx";
import { Copy } from "../../components/forms.tsx";
import { type Modules, QrCode } from "../../components/qr_code.tsx";
import type { RaceScene } from "../scene.ts";

export interface Invitation {
  readonly link: URL;
  readonly qr: Modules;
}

/** The host names by which a machine means itself. */
const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

export function invitationOf({ inviter, isRematch, live, screen }: RaceScene): string {
  const what = `a ${live ? "live race" : isRematch ? "rematch" : "race"}: ${screen.name}`;
  return inviter ? `${inviter} invites you to ${what}` : `You are invited to ${what}`;
}

function LoopbackWarning({ link }: { link: URL }): Child {
  return LOOPBACK.test(link.hostname) && (
    <p class="banner">
      Only this machine can open this link. To let others in, start Gloam with{" "}
      <code>GLOAM_HOST=0.0.0.0</code>, open it at this machine's network address, and make the race
      there.
    </p>
  );
}

/** A screen reader would try to say the code as a word, so it is given the letters one by one. */
function Code({ code, link }: { code: string; link: URL }): Child {
  return (
    <>
      <h2>
        Join at{" "}
        <b translate="no">
          {link.host}
          <wbr />/join
        </b>
      </h2>
      <p class="code" translate="no" role="img" aria-label={`Code ${[...code].join(" ")}`}>
        {code}
      </p>
    </>
  );
}

export function Invite({ race, link, qr }: Invitation & { race: RaceScene }): Child {
  return (
    <section class="card invite">
      {race.live?.hasCode
        ? <Code code={race.live.code} link={link} />
        : <h2>{race.isOwn ? "Send this link" : "Bring a friend"}</h2>}
      <QrCode modules={qr} label="The link as a QR code" />
      <p class="share" id="link" translate="no">{link.href}</p>
      <div class="row">
        <Copy source="link">Copy link</Copy>
        <button type="button" data-share="link" data-title={invitationOf(race)} hidden>
          Share
        </button>
      </div>
      <LoopbackWarning link={link} />
    </section>
  );
}
