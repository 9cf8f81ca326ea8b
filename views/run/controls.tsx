/**
 * The buttons and the command field under the board. No move redraws them. All but the
 * main buttons are folded away until More is pressed.
 */
import type { Child } from "hono/jsx";
import { MoveForm, Post } from "../components/forms.tsx";
import type { Scene } from "../screen.ts";

/**
 * Draws the element that gets the first focus, and the hidden checkboxes behind Map and More. They
 * must come before the board, because CSS can only style the later siblings of a checked box.
 */
export function FocusAndToggles({ scene }: { scene: Scene }): Child {
  return (
    <>
      {/* Focus here makes a screen reader pass keys to the game; the rest stays readable. */}
      <div
        class="sr scripted"
        role="application"
        aria-label="Game keys. Press L to hear your surroundings; the help lists the rest."
        tabindex={0}
        autofocus
      >
      </div>
      {scene.screen.pointing === "pan" && <input type="checkbox" id="whole" class="switch" />}
      <input type="checkbox" id="more" class="switch" />
    </>
  );
}

/** Where a form for a display setting leads back to: a run, You, or by default the help. */
interface LookProps {
  readonly run?: string;
  readonly back?: "me";
}

/**
 * The form that switches between letters and pictures. CSS hides the button for the current choice.
 */
export function LettersForm({ run, back }: LookProps): Child {
  return (
    <Post action="/look" class="look-form" fields={{ run, back }}>
      <button type="submit" name="letters" value="1">Show letters</button>{" "}
      <button type="submit" name="letters" value="0">Show pictures</button>
    </Post>
  );
}

/** The form that turns the rings off and on, in the same way. */
export function RingsForm({ run, back }: LookProps): Child {
  return (
    <Post action="/look" class="look-form" fields={{ run, back }}>
      <button type="submit" name="norings" value="1">Hide rings</button>{" "}
      <button type="submit" name="norings" value="0">Show rings</button>
    </Post>
  );
}

/** The switch for sound, which only a script can make. */
export function SoundForm({ run, isOn }: { run: string; isOn: boolean }): Child {
  return (
    <Post action="/look" class="look-form scripted" fields={{ run, sound: isOn ? 0 : 1 }}>
      <button type="submit">Turn sound {isOn ? "off" : "on"}</button>
    </Post>
  );
}

/** `draft` is the text that the command field starts with. */
export function Controls({ scene, draft }: { scene: Scene; draft?: string }): Child {
  const { screen } = scene;
  return (
    <div id="controls">
      <MoveForm run={scene} class="buttons">
        <div class="actions">
          {screen.Controls?.()}
          {screen.pointing === "pan" && <label for="whole">Map</label>}{" "}
          <label for="more">More</label>
        </div>
        {screen.MoreControls && <div class="folded">{screen.MoreControls()}</div>}
      </MoveForm>
      <div class="folded">
        <MoveForm run={scene} id="command" class="row">
          <input type="hidden" name="typed" value="1" />
          <label for="moves" class="sr">Command</label>{" "}
          <input
            id="moves"
            name="moves"
            value={draft}
            placeholder={`Command: ${screen.example}`}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            enterkeyhint="send"
            data-key="/ :"
            required
          />{" "}
          <button type="submit">Send</button>
        </MoveForm>
        <div class="row extras">
          <a href="?look" data-key="l">Read out</a>
          <LettersForm run={scene.id} />
          {screen.canHideRings && <RingsForm run={scene.id} />}
          <details>
            <summary>Give up</summary>
            <MoveForm run={scene}>
              {screen.isPuzzles && scene.ranked && !scene.scoreFirst && (
                <p class="quiet">
                  The puzzle on screen counts as a miss, unless you have answered it.
                </p>
              )}
              <button type="submit" name="moves" value="quit">Yes, end this run</button>
            </MoveForm>
          </details>
        </div>
      </div>
    </div>
  );
}
