// Type-checks the macOS build on Linux. Linking it takes Apple's SDK, which only a Mac has.

import { crossCargo } from './packaging/cross.js';

// With DOCS_RS set, the crates that wrap Objective-C leave it uncompiled.
crossCargo('check', 'aarch64-apple-darwin', [], { DOCS_RS: '1' });
