"""Segments a corpus on Apache Spark.

    subturn segment /shared/en.zip --one-per-film --list > documents.txt
    spark-submit examples/spark.py documents.txt /shared/turns --lang en

Every executor needs node, subturn and the corpus where the driver has them. Further arguments go to `subturn segment`.
"""

import argparse
import math
import os
import shlex
from pathlib import Path

from pyspark.sql import SparkSession

# Each task starts subturn and reads the zip's directory, so give it minutes of work.
DOCUMENTS_A_TASK = 10_000

parser = argparse.ArgumentParser(
    description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
)
parser.add_argument("documents", type=Path, help="a path on each line, as `subturn segment --list` prints them")
parser.add_argument("out", help="a folder that does not exist yet")
arguments, subturn_options = parser.parse_known_args()

context = SparkSession.builder.appName("subturn").getOrCreate().sparkContext
paths = arguments.documents.read_text(encoding="utf-8").splitlines()
tasks = max(context.defaultParallelism, math.ceil(len(paths) / DOCUMENTS_A_TASK))

# With --ignore-bad a bad document is only logged, so checkCode fails a task only for a real fault.
command = shlex.join(["subturn", "segment", "--stream", "--ignore-bad", *subturn_options])
# Unless told otherwise, pipe starts the command with no PATH at all.
environment = {"PATH": os.environ["PATH"]}
context.parallelize(paths, tasks).pipe(command, environment, checkCode=True).saveAsTextFile(arguments.out)
context.stop()
