## Why a shape cannot be dealt

shape-odd-slots = 슬롯이 { $slots }개이면 타일 하나가 짝 없이 남습니다. 슬롯을 하나 더하거나 빼야 합니다
shape-too-few-slots = 짝이 없는 타일은 { $lone }개인데 슬롯은 { $slots }개뿐입니다
shape-bad-kinds = 이 모양에 배치할 종류는 1가지 이상 { $most }가지 이하여야 합니다(지금은 { $kinds }가지)
