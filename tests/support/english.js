// The page's own tests read the catalogue in English.

import { current } from '../../ui/src/text/current.svelte';
import { LANGUAGES } from '../../ui/src/text/languages';

await current.load(LANGUAGES.english);
