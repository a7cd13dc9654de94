/** This file and the bundled command both sit two folders below the package. */
export const PACKAGE_URL = new URL('../../', import.meta.url);
