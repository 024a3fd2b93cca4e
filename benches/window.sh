#!/usr/bin/env bash
# Measures the release window on a private display: start-up time, idle cost, memory and size.
# Needs Xvfb, xdotool and socat.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ -z "${ON_PRIVATE_DISPLAY:-}" ]; then
  cargo build --release --quiet
  ON_PRIVATE_DISPLAY=1 exec xvfb-run -a -s '-noreset -screen 0 1280x900x24' bash benches/window.sh
fi

program=${CARGO_TARGET_DIR:-target}/release/tictactone
scratch=$(mktemp -d)
export TICTACTONE_DATA_DIR=$scratch
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT

milliseconds() { echo $(($(date +%s%N) / 1000000)); }

# Starts the window, and returns once it has drawn its first frame, which is when it shows itself.
open_window() {
  "$program" "$@" &
  window=$!
  until xdotool search --onlyvisible --name '^Tictactone$' >/dev/null 2>&1; do sleep 0.01; done
}

close_window() {
  kill "$window"
  wait "$window" || true
}

start_up() {
  local times=() started
  for _ in 1 2 3 4 5; do
    started=$(milliseconds)
    open_window
    times+=($(($(milliseconds) - started)))
    close_window
  done
  echo "start-up $1: $(printf '%s\n' "${times[@]}" | sort -n | sed -n 3p) ms, the median of 5"
}

cpu_nanoseconds() { cat /proc/"$window"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'; }
# A frame cannot be drawn without the main thread being scheduled.
main_thread_runs() { awk '{ print $3 }' /proc/"$window"/schedstat; }

idle() {
  local name=$1 cpu runs
  shift
  open_window "$@"
  sleep 5
  cpu=$(cpu_nanoseconds) runs=$(main_thread_runs)
  sleep 20
  echo "idle $name, over 20 s: $((($(cpu_nanoseconds) - cpu) / 1000000)) ms of CPU," \
    "$(($(main_thread_runs) - runs)) wake-ups of the drawing thread," \
    "$(awk '/VmRSS/ { printf "%.0f", $2 / 1024 }' /proc/"$window"/status) MiB resident"
  close_window
}

echo "binary: $(($(stat -c %s "$program") / 1024)) KiB"
start_up "with no saved data"
idle "with the mock" --mock

# A board that greets and then asks for the position once a second, as a claimed one does.
(sleep 2 && echo 'TICTACTONE 1' && while sleep 1; do echo SYNC; done) |
  socat - "pty,raw,echo=0,link=$scratch/port" >"$scratch/received" &
until [ -e "$scratch/port" ]; do sleep 0.01; done
idle "with a board" --port "$scratch/port"
echo "the board was answered $(wc -l <"$scratch/received") times"

printf '5\n3\n7\n' | "$program" play --level naive --mute >/dev/null 2>&1
game=$(cat "$scratch/history.jsonl")
awk -v game="$game" 'BEGIN { split(game, part, /"id":"[0-9a-f]*"/)
  for (id = 0; id < 100000; id++) printf "%s\"id\":\"%016x\"%s\n", part[1], id, part[2] }' >"$scratch/history.jsonl"
start_up "with 100,000 games"
