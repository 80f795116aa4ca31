// Inputs that 1.0.0 misread, or refused for the wrong cause. Each may now be read or refused in
// another way; the reader's own tests say which.
export const corrected = new Set([
]);
