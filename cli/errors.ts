/** Ends a command with exit code 2. Its message is written for the user and holds no secret. */
export class CannotCheck extends Error {
    /** `detail` is another program's output. */
    constructor(
        message: string,
        readonly detail = "",
    ) {
        super(message);
    }
}

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;
