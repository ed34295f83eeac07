import { computed } from "@preact/signals";

import { language } from "../state";
import { en } from "./en";
import { zh } from "./zh";

export const words = computed(() => (language.value === "zh" ? zh : en));
