// `npm run build` makes this module from browser/ and styles/: see bundle.mjs.

export const viewerScript: string;
/** As a Content-Security-Policy names it. */
export const viewerScriptHash: string;
export const viewerStyle: string;
export const reportStyle: string;
