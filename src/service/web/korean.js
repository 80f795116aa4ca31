// The page's words in Korean.

import { koreanNotes, koreanProblems } from './korean-problems.js';
import { roughly } from './wording.js';

/** @param {number} budget */
const within = (budget) => (budget === Infinity ? '아무리 많이 이동해도' : `${budget}번 이내의 이동으로는`);

/** @param {number} budget */
const inBudget = (budget) => (Number.isFinite(budget) ? `${budget}번 안에 ` : '');

/** @param {number} budget */
const allowed = (budget) => (budget === Infinity ? '무제한' : `${budget}번`);

/** @param {number} budget */
const best = (budget) => (budget === Infinity ? '무제한 이동의 최댓값' : `${budget}번 이내의 최댓값`);

/** @param {number} seconds */
function about(seconds) {
  const time = roughly(seconds, 'ko');
  return time ? `약 ${time}` : '1년 이상';
}

/** @type {typeof import('./english.js').english} */
export const korean = {
  code: 'ko',
  name: '한국어',

  labels: {
    tagline: '새 블록이 없는 2048에서 만들 수 있는 가장 큰 블록',
    ruleTitle: '새 블록은 생기지 않습니다.',
    rule: '백준 12100번과 12094번의 규칙을 따르므로, 여기서 나온 답과 힌트는 일반 2048 게임에는 맞지 않습니다.',
    api: 'API',
    board: '보드',
    tiles: '블록',
    mode: '모드',
    edit: '편집',
    watch: '풀이 보기',
    play: '직접 하기',
    zoom: '칸 크게 보기',
    move: '이동',
    largest: '최대 블록',
    score: '점수',
    size: '크기',
    rows: '행 수',
    columns: '열 수',
    examples: '예제',
    random: '무작위',
    paste: '붙여넣기…',
    clear: '비우기',
    controls: '조작',
    gridKeys: 'Tab은 다음 칸으로, Esc는 보드 밖으로 이동합니다.',
    stepBack: '이전 이동',
    stepForward: '다음 이동',
    scrubber: '풀이 재생 위치',
    path: '풀이의 이동 순서',
    undo: '되돌리기',
    redo: '다시 실행',
    retry: '다시 시도',
    seeHow: '방법 보기',
    takeBack: '무르기',
    restart: '처음부터',
    showHints: '힌트',
    movesAllowed: '최대 이동 횟수',
    otherBudget: '직접 입력',
    unlimited: '무제한',
    numberOfMoves: '이동 횟수',
    timeLimit: '시간 제한',
    anyPath: '아무 경로나 찾기',
    anyPathHelp: '더 빠르지만 최단 경로가 아닐 수 있습니다.',
    solve: '풀기',
    cancel: '취소',
    thinkLonger: '더 오래 찾기',
    progress: '증명 진행률',
    details: '결과 설명',
    reached: '도달',
    open: '미정',
    excluded: '불가능',
    copyAs: '복사하기',
    link: '링크',
    judgeText: '백준 입력 형식',
    pasteTitle: '보드 붙여넣기',
    pasteHelp: '백준 입력, 스프레드시트의 셀, JSON, 소스 코드의 배열, curl 명령, 원작 게임의 저장 데이터, 이 페이지의 링크를 읽을 수 있습니다.',
    nextBoard: '다음 보드',
    useBoard: '이 보드 사용',
  },

  directions: { left: '왼쪽', right: '오른쪽', up: '위', down: '아래' },

  chooseExample: '예제 선택',
  examples: {
    warmUp: '몸풀기, 4×4',
    sample: '백준 예제, 3×3',
    repeat: '같은 방향 두 번, 3×3',
    snake: '2048까지 줄줄이, 4×4',
    wide: '직사각형, 4×8',
    large: '큰 보드, 20×20',
  },

  empty: '빈칸',
  row: (row) => `${row}행`,
  cell: (row, column) => `${row}행 ${column}열`,
  loaded: (rows, columns) => `${rows}행 ${columns}열 보드를 불러왔습니다.`,
  pastedBoard: (number, rows, columns) => `붙여 넣은 보드 ${number}, ${rows}×${columns}`,
  optionsTaken: (budget, { seconds, anyPath }) => `설정도 함께 가져왔습니다: 이동 ${allowed(budget)}, ${seconds ? `${seconds}초` : '기본 시간'}, ${anyPath ? '아무' : '최단'} 경로.`,
  editHelp: '2의 거듭제곱을 입력하세요. 보드나 링크를 붙여 넣어도 됩니다. 스프레드시트의 셀은 첫 칸에 붙여 넣으세요.',
  undone: '되돌렸습니다.',
  redone: '다시 실행했습니다.',
  nothingToUndo: '되돌릴 내용이 없습니다.',
  nothingToRedo: '다시 실행할 내용이 없습니다.',

  range: (most) => `0~${most.toLocaleString('ko')}`,
  whichNumber: (readings) => `${readings.join('? ')}?`,
  atMostSeconds: (seconds) => `최대 ${seconds}초`,
  seconds: (seconds) => `${seconds}초`,
  defaultTime: (seconds) => `기본값 (${seconds}초)`,

  unsolved: '아직 풀지 않았습니다',
  question: (budget) => `${inBudget(budget)}얼마까지 만들 수 있을까요?`,
  solving: '푸는 중…',
  searchHelp: '모드나 설정, 보드를 바꿔도 탐색은 계속됩니다. 취소하면 지금까지 찾은 최선이 남습니다.',
  alreadySearching: '이미 같은 조건으로 탐색하고 있습니다.',
  searchReplaced: '진행 중이던 탐색을 멈추고 새로 시작했습니다. 그동안 찾은 결과는 남아 있습니다.',
  otherBudgetSearched: (budget) => `${allowed(budget)} 설정의 탐색이 계속되고 있습니다.`,
  otherBoardSearched: '이전 보드의 탐색이 계속되고 있습니다.',
  otherSearchHelp: '결과는 보관됩니다. 풀기나 취소를 누르면 멈춥니다.',
  timeSoFar: (seconds) => `푸는 중… ${seconds}초`,
  timeToGo: (seconds, remaining) => `${seconds}초 · 증명까지 ${about(remaining)}`,
  depth: (moves) => `지금 탐색 깊이는 ${moves}입니다.`,
  closingIn: (bound, budget) => `더 큰 블록을 찾고 있습니다. ${within(budget)} ${bound}보다 클 수 없습니다.`,
  shortening: (moves) => `최댓값은 증명되었습니다. ${moves}번보다 짧은 경로를 찾고 있습니다.`,
  provingAgain: '이미 증명된 답입니다. 취소해도 사라지지 않습니다.',
  cancelled: '취소했습니다.',

  largestTile: (tile) => `가장 큰 블록: ${tile}`,
  bestSoFar: (tile) => `현재까지 최대: ${tile}`,
  reachedIn(moves, budget) {
    if (moves === 0) return '이동하지 않은 그대로';
    return `${budget === Infinity ? '' : `${budget}번 중 `}${moves}번 이동해서 완성`;
  },
  movesAre: (names) => `이동 순서: ${names}`,
  solvedIn: (time) => `${time} 소요`,
  searched: (boards) => `보드 ${boards.toLocaleString('ko', { notation: 'compact' })}개`,
  solvedFor: (budget) => `이전 설정(${allowed(budget)})의 결과입니다.`,

  tileProven: '최댓값임이 증명되었습니다.',
  nothingLarger: (budget) => `${within(budget)} 더 큰 블록을 만들 수 없습니다.`,
  tileUnproven: '최댓값인지는 증명하지 못했습니다.',
  searchEndings: {
    finished: '시간이 다 되었습니다.',
    interrupted: '탐색이 중단되었습니다.',
    cutShort: '서버가 탐색을 일찍 끝냈습니다.',
  },
  atMost: (bound, budget) => `더 큰 블록이 나올 수도 있지만, ${within(budget)} ${bound}보다 클 수 없습니다.`,
  pathProven: '최단 경로임이 증명되었습니다.',
  noFewerMoves: '더 적은 이동으로는 이 블록을 만들 수 없습니다.',
  pathUnproven: '최단 경로인지는 증명하지 못했습니다.',
  shorterMayExist: '더 짧은 경로가 있을 수 있습니다.',

  proofTakes: (seconds) => `증명에는 ${about(seconds)} 걸릴 것 같습니다.`,
  noForecast: '증명에 얼마나 걸릴지는 알 수 없습니다.',
  upTo: (seconds) => `최대 ${seconds}초`,
  shouldDo: (seconds) => `‘더 오래 찾기’의 ${seconds}초면 충분할 것입니다.`,
  mayDo: (seconds) => `‘더 오래 찾기’의 ${seconds}초로 될 수도, 모자랄 수도 있습니다.`,
  wontDo: (seconds, isUntried) => `이 서버의 한도인 ${seconds}초로는 ${isUntried ? '모자라지만 답이 나아질 수는 있습니다' : '모자랍니다'}.`,
  tryFewerMoves: '이동 횟수를 줄이거나, 한도가 없는 ‘maxtile solve’ 명령을 써 보세요.',
  tryAnyPath: '최댓값은 증명되었으니 ‘아무 경로나 찾기’를 켜 보세요.',

  run: '풀이 재생',
  pause: '일시 정지',
  atStart: '처음 보드',
  afterMove: (count, direction, largest) => `${count}번째 이동: ${direction}. 최대 블록 ${largest}.`,
  partsHelp: (parts, tile) => `처음 보드에서 테두리가 있는 블록 ${parts}개가 합쳐져 ${tile} 블록이 됩니다. 나머지는 흐리게 표시합니다.`,
  noMovesHelp: '더 큰 블록을 만드는 이동을 찾지 못했습니다.',
  marked: '(최종 블록의 일부)',

  playHelp: '방향키를 누르거나 보드를 밀어 보세요. 새 블록은 생기지 않습니다.',
  hintHelp: '힌트는 그 방향으로 움직인 뒤 만들 수 있는 가장 큰 블록입니다.',
  noHintsHelp: '더 큰 블록을 아직 만들 수 있는지는 힌트를 켜면 알 수 있습니다.',
  blocked: (direction) => `${direction} 방향으로는 움직일 블록이 없습니다.`,
  noChange: '이동 불가',
  noGain: '이득 없음',
  bestMove: '최선',
  bestMoveFound: '현재까지 최선',
  thinking: '계산 중…',
  inMoves: (moves) => `${moves}번 만에`,
  unproven: '증명 안 됨',
  overBudget: (made, budget) => `이미 ${made}번 이동해서 허용된 ${budget}번을 넘었습니다.`,
  overBudgetHelp: '횟수를 늘리거나, 무르거나, 처음부터 하세요.',

  endings: {
    outOfMoves: '이동 횟수를 모두 썼습니다.',
    stuck: '어느 방향으로도 움직일 수 없습니다.',
    nothingToGain: '남은 이동으로는 더 큰 블록을 만들 수 없습니다.',
  },
  won: (tile, budget) => `${best(budget)}인 ${tile} 블록을 만들었습니다!`,
  tookMoves: (moves) => `${moves}번 이동했습니다.`,
  nothingToWin: (tile, budget) => (tile > 0 ? `${tile} 블록이 이미 ${best(budget)}입니다.` : '보드가 비어 있습니다.'),
  reached: (tile) => `${tile}에 도달했습니다.`,
  lost: (tile, possible, isProven, budget) => `${tile}에 도달했지만 ${inBudget(budget)}${isProven ? '' : '적어도 '}${possible}까지 가능했습니다.`,
  matchedSearch: '제한 시간 안에 더 나은 답은 찾지 못했지만, 더 큰 블록이 가능할 수도 있습니다.',
  checkingBest: '어디까지 가능했는지 계산하는 중…',

  copied: '클립보드에 복사했습니다.',
  copyByHand: '브라우저가 복사를 막았습니다. 선택된 내용을 직접 복사해 주세요.',
  notSquare: '백준 형식은 정사각형만 받으므로 JSON으로 적었습니다.',

  waiting: '서버의 응답을 기다리는 중…',
  keysIgnored: '그동안 입력한 이동은 무시됩니다.',
  serverIsBack: '서버가 다시 응답합니다.',
  place: (line, column) => `${line}번째 줄${column ? ` ${column}번째 글자` : ''}`,
  boardNumber: (number) => `${number}번째 보드`,
  badLink: '링크',
  moreMarked: (count) => `그 밖에 ${count}곳을 더 표시했습니다.`,
  wantsRange: (most) => `0~${most.toLocaleString('ko')}의 정수만 됩니다.`,
  wantsTime: (seconds) => `이 서버에서는 ${seconds}초까지만 가능합니다.`,
  notATime: '0.001~1,000,000초여야 합니다.',

  problems: koreanProblems,
  notes: koreanNotes,
};
