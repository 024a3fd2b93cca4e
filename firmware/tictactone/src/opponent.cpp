#include "opponent.h"

namespace {

// Scores are for the side to move: 0 is a draw, and a win is the number of cells that were empty
// before the winning move, so that faster wins and slower losses score higher.
typedef int8_t Score;
const Score BEYOND_ANY_SCORE = 10;

// Centre, corners, edges: trying strong moves first lets the search skip more of the rest.
const Cells SEARCH_ORDER[] = {0020, 0001, 0004, 0100, 0400, 0002, 0010, 0040, 0200};

// Minimax with alpha-beta pruning, for a mover who cannot win at once. Plain alpha-beta takes a
// third of a second on the chip; this is quick because a threat leaves only one move to try.
Score search(Cells mover, Cells other, Score emptyCount, Score alpha, Score beta) {
  const Cells empty = ALL_CELLS & ~(mover | other);
  const Cells threats = completingCells(other) & empty;
  if (hasSeveral(threats)) return 1 - emptyCount;
  if (emptyCount <= 2) return 0;

  // The soonest that the mover can still win is the move after this one.
  if (beta > emptyCount - 2) beta = emptyCount - 2;
  const Cells moves = threats ? threats : empty;
  for (const Cells move : SEARCH_ORDER) {
    if (alpha >= beta) break;
    if (!(moves & move)) continue;
    const Score score = -search(other, mover | move, emptyCount - 1, -beta, -alpha);
    if (score > alpha) alpha = score;
  }
  return alpha;
}

uint8_t count(Cells cells) {
  return __builtin_popcount(cells);
}

// For a position in which neither side has a line to complete.
Cells bestQuietMoves(Cells mine, Cells theirs, Cells empty) {
  Cells best = 0;
  Score bestScore = -BEYOND_ANY_SCORE;
  for (const Cells move : SEARCH_ORDER) {
    if (!(empty & move)) continue;
    // One below the best so far, to tell an equal move from a worse one.
    const Score floor = bestScore - 1;
    const Score score = -search(theirs, mine | move, count(empty) - 1, -BEYOND_ANY_SCORE, -floor);
    if (score > bestScore) {
      bestScore = score;
      best = 0;
    }
    if (score == bestScore) best |= move;
  }
  return best;
}

}  // namespace

Cells opponent::favourites(const Board& board, Level level) {
  const Cells empty = board.cellsOf(Mark::None);
  if (level == Level::Random) return empty;

  const Cells mine = board.cellsOf(Mark::O);
  const Cells theirs = board.cellsOf(Mark::X);
  const Cells wins = completingCells(mine) & empty;
  if (wins) return wins;

  const Cells blocks = completingCells(theirs) & empty;
  if (level == Level::Blocker) return blocks ? blocks : empty;

  if (hasSeveral(blocks)) return empty;  // every move loses equally soon
  return blocks ? blocks : bestQuietMoves(mine, theirs, empty);
}

uint8_t opponent::choose(const Board& board, Level level, Dice& dice) {
  Cells cells = favourites(board, level);
  for (uint8_t skip = dice.roll(count(cells)); skip > 0; skip--) {
    cells &= cells - 1;  // drops the lowest cell
  }
  return __builtin_ctz(cells);
}
