#!/bin/sh
# One task of fourcheck's job array. Arguments: FOLDER SHARDS JOBS PROGRAM grade ...
set -eu
folder=$1 shards=$2 jobs=$3
shift 3
if [ "$jobs" = slurm ]; then
    jobs=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
fi
exec "$@" --jobs "$jobs" --shard "${SLURM_ARRAY_TASK_ID:?}/$shards" --out "$folder/$SLURM_ARRAY_TASK_ID"
