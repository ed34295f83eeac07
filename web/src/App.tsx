import { useEffect } from "preact/hooks";

import { AnswersTab } from "./answers/AnswersTab";
import { CheckTab } from "./CheckTab";
import { IconButton } from "./controls";
import { NewDialog } from "./keeping/NewDialog";
import { OpenDialog } from "./keeping/OpenDialog";
import { followReading, input, inputOf, openTransfer, reopen } from "./keeping/opening";
import { SaveDialog } from "./keeping/SaveDialog";
import { KnightTab } from "./KnightTab";
import { LearnTab } from "./learn/LearnTab";
import { Problem, Said } from "./messages";
import {
  dialog,
  isDark,
  isReady,
  language,
  LANGUAGE_TAGS,
  type Notice,
  notice,
  subject,
  tab,
  TABS,
} from "./state";
import { words } from "./words";

const PAGES = { answers: AnswersTab, learn: LearnTab, check: CheckTab, knight: KnightTab };
const DIALOGS = { new: NewDialog, open: OpenDialog, save: SaveDialog };

function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches("textarea, input[type=text], input[type=number]")
  );
}

function listen(signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping(event) || dialog.value) return;
    if (key === "y" || (key === "z" && event.shiftKey)) subject.value.redo();
    else if (key === "z") subject.value.undo();
    else return;
    event.preventDefault();
  };
  const take = (event: Event, transfer: DataTransfer | null) => {
    if (!transfer || (isTyping(event) && !transfer.files.length)) return;
    event.preventDefault();
    void openTransfer(transfer, event.target instanceof Element && event.target.id === "answer");
  };
  addEventListener("keydown", onKey, { signal });
  addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
  addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
}

export function App() {
  const t = words.value;
  const [Page, Open] = [PAGES[tab.value], dialog.value && DIALOGS[dialog.value]];
  const isChinese = language.value === "zh";
  document.documentElement.lang = LANGUAGE_TAGS[language.value];
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  useEffect(() => {
    const control = new AbortController();
    listen(control.signal);
    return () => control.abort();
  }, []);
  return (
    <>
      <header>
        <h1>mazeways</h1>
        <nav aria-label={t.pages}>
          {TABS.map((it) => (
            <button
              key={it}
              aria-current={tab.value === it ? "page" : undefined}
              onClick={() => (tab.value = it)}
            >
              {t.tabs[it]}
            </button>
          ))}
        </nav>
        <div class="row files">
          {(["new", "open", "save"] as const).map((it) => (
            <button
              key={it}
              class="quiet"
              aria-haspopup="dialog"
              disabled={!isReady.value}
              onClick={() => {
                // The settings of an earlier maze would misread the next.
                if (it === "open" && !input.value.failure) input.value = inputOf("");
                dialog.value = it;
              }}
            >
              {t.dialogs[it]}
            </button>
          ))}
          <button
            class="quiet"
            lang={isChinese ? "en" : "zh-CN"}
            onClick={() => (language.value = isChinese ? "en" : "zh")}
          >
            {isChinese ? "EN" : "中文"}
          </button>
          <IconButton
            icon="theme"
            label={isDark.value ? t.light : t.dark}
            onClick={() => (isDark.value = !isDark.value)}
          />
        </div>
      </header>
      {notice.value && <Banner of={notice.value} />}
      <main>
        {isReady.value ? <Page /> : <p class="loading">{notice.value ? "" : t.loading}</p>}
      </main>
      {Open && <Open />}
    </>
  );
}

function Banner({ of }: { of: Notice }) {
  const t = words.value;
  return (
    <section class="banner" aria-label={t.notice}>
      <div role="status">
        {of.kind === "failure" ? (
          <Problem failure={of.failure} />
        ) : of.kind === "notes" ? (
          <>
            {of.mazes > 1 && (
              <p>
                {t.oneOfSeveral(of.number + 1, of.mazes)}{" "}
                <button class="setting" onClick={() => reopen()}>
                  {t.chooseAnother}
                </button>
              </p>
            )}
            {of.notes.map((note) => (
              <p>
                <Said sentence={note} act={followReading} />
              </p>
            ))}
          </>
        ) : (
          <p>{t.notices[of.kind]}</p>
        )}
      </div>
      <IconButton icon="close" label={t.dismiss} onClick={() => (notice.value = null)} />
    </section>
  );
}
