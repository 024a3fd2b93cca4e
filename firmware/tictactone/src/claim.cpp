#include "claim.h"

bool ClaimReader::feed(char byte) {
  if (byte == '=') {
    claim_ = Claim();
    inLine_ = true;
    length_ = 0;
    return false;
  }
  if (!inLine_) return false;

  if (length_ > CELL_COUNT) {
    inLine_ = false;
    return byte == '\n';
  }
  inLine_ = length_ < CELL_COUNT ? takeCell(byte) : takeTurn(byte);
  length_++;
  return false;
}

bool ClaimReader::takeCell(char byte) {
  if (length_ == 0) claim_.tonesOnly = byte == '-';
  if (claim_.tonesOnly) return byte == '-';
  if (byte < '0' || byte > '2') return false;
  claim_.board.put(length_, static_cast<Mark>(byte - '0'));
  return true;
}

bool ClaimReader::takeTurn(char byte) {
  claim_.turn = static_cast<Turn>(byte);
  if (claim_.turn == Turn::Ended) return true;
  return !claim_.tonesOnly && (claim_.turn == Turn::Yours || claim_.turn == Turn::Waiting);
}
