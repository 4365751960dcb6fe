// Type-checks the macOS build on Linux. Linking it takes Apple's SDK, which only a Mac has.

import { crossCargo } from './packaging/cross.js';

// C and Objective-C need that SDK too. These switches have the crates that carry some leave it out.
const withoutC = { DOCS_RS: '1', LIBSQLITE3_SYS_USE_PKG_CONFIG: '1' };
crossCargo('check', 'aarch64-apple-darwin', [], withoutC);
