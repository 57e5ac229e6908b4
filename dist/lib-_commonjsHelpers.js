var commonjsGlobal=typeof globalThis<"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{};function getDefaultExportFromCjs(x){return x&&x.__esModule&&Object.prototype.
hasOwnProperty.call(x,"default")?x.default:x}export{commonjsGlobal as c,getDefaultExportFromCjs as g};
