// Inputs that a release misread, or refused for the wrong cause. Each may now be read or refused in
// another way; the reader's own tests say which.
export const corrected = new Set([
  // Two boards in one body. The service now gives the error that the command gives.
  '1\t\n2\n1\t\n4\n',
  '1\n2\n\n2\n2 2\n4 3\n',
  '[[2]]\n{"board":\n',
  // A count above exactly that many boards. The service now refuses the second board.
  '2\n3\n2 2 2\n4 4 4\n8 8 8\n1\n2\n',
]);
