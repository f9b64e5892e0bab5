#!/bin/sh
# Fuzzes one reader of records with Jazzer: cli/src/test/fuzz.sh sgf|pdn|psq|plyboard [SECONDS [FOLDER-OF-SAMPLES]]
set -eu
format=${1:?name a format: sgf, pdn, psq or plyboard}
samples=${3:+$(cd "$3" && pwd)}
cd "$(dirname "$0")/../../.."
work=$PWD/cli/target/fuzz
tests=cli/src/test/java/dev/plyboard/cli/records
fixture=cli/src/test/resources/dev/plyboard/cli/records/version-1.plyboard
mkdir -p "$work/classes" "$work/$format"

case $format in psq) games=2 ;; pdn) games='3 4' ;; *) games='1 2' ;; esac
for game in $games; do
  ./plyboard convert "$fixture" --index "$game" --to "$format" --out "$work/$format/seed-$game"
done
[ -f "$work/jazzer.jar" ] || mvn --batch-mode --quiet --non-recursive dependency:copy \
  -Dartifact=com.code-intelligence:jazzer:0.30.0 -Dmdep.stripVersion -DoutputDirectory="$work"
[ -f "$work/jazzer-api.jar" ] || mvn --batch-mode --quiet --non-recursive dependency:copy \
  -Dartifact=com.code-intelligence:jazzer-api:0.30.0 -Dmdep.stripVersion -DoutputDirectory="$work"
lib=$PWD/cli/target/launcher/current/lib
javac -encoding UTF-8 -proc:none -cp "$lib/*" -d "$work/classes" "$tests/RecordFuzzer.java" "$tests/Trees.java"

readers='dev.plyboard.sgf.**:dev.plyboard.engine.record.**:dev.plyboard.go.record.*'
readers=$readers':dev.plyboard.gomoku.record.*:dev.plyboard.checkers.record.*'
cd "$work"
exec java -Xmx512m -Dplyboard.fuzz="$format" -cp "jazzer.jar:jazzer-api.jar:classes:$lib/*" \
  com.code_intelligence.jazzer.Jazzer --target_class=dev.plyboard.cli.records.RecordFuzzer \
  --instrumentation_includes="$readers" --custom_hook_includes="$readers" \
  -max_total_time="${2:-30}" -max_len=600 -timeout=20 "$format" ${samples:+"$samples"}
