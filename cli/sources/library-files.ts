/** Installed libraries, and the SDKs that `pulumi package add` generates. `file` is relative to the project. */
export const isLibraryFile = (file: string): boolean =>
    /(?:^|[\\/])(?:node_modules|site-packages|sdks)[\\/]/.test(file);
