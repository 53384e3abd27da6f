## Why a shape cannot be dealt

shape-odd-slots = 슬롯이 { $slots }개여서 타일 하나가 짝 없이 남습니다. 슬롯을 하나 더하거나 빼세요
shape-too-few-slots = 짝이 없는 타일은 { $lone }개인데 슬롯은 { $slots }개뿐입니다
shape-bad-kinds = 이 모양에 배치할 종류는 1가지 이상 { $most }가지 이하여야 합니다(지금은 { $kinds }가지)

## The odds of a shape

odds-no-deals = 아직 배치해 보지 않았습니다
odds = { $deals }. { $games }
odds-deals = 배치 { $deals }번 중 { $solvable }번은 풀 수 있습니다
odds-deals-all = 배치 { $deals }번 모두 풀 수 있습니다
odds-deals-none = 배치 { $deals }번 모두 풀 수 없습니다
odds-deals-range = 배치 { $deals }번 중 { $least }~{ $most }번은 풀 수 있습니다
odds-percent-range = 풀리는 배치 { $least }~{ $most }%
odds-games-rounded = 무작위로 두면 { $of }번에 { $won }번꼴로 이깁니다
odds-games-counted = 무작위로 두면 { $played }번 중 { $won }번 이깁니다
odds-games-all = 무작위로 두어도 { $played }번 모두 이깁니다
odds-games-none = 무작위로 두면 { $played }번 모두 집니다
odds-few-deals = { $deals }번만 배치해 본 결과라서 정확하지 않습니다.
odds-undecided = 배치 { $unknown }번은 판정하지 못했습니다.

## A shape on the command line

cli-shape = 슬롯 { $slots }개, 종류 { $kinds }가지인 모양
cli-shape-unreachable = { $slots } 슬롯에는 경로가 닿지 않아 어떻게 배치해도 풀 수 없습니다.
cli-shape-problem-slots = 타일이 가장 자주 막히는 곳은 { $slots }입니다.
cli-shape-out-of-time = 배치 { $of }번 중 { $tried }번을 마치고 시간이 다 되었습니다. --time-limit 값을 늘려 보세요
cli-shape-expect-unchecked = 모양에는 답이 없으므로 기댓값은 검사하지 않았습니다
cli-not-a-shape = 이 판에는 타일을 놓을 슬롯이 없습니다. 슬롯은 ?로 적거나 --numbers slot=N으로 그 숫자를 지정하세요
