export { alignSentences, type SentenceAlignmentOptions } from '../align/align-sentences.js';
export type { Bead } from '../align/bead.js';
export type { ScriptReport } from '../align/project-script.js';
export type { TimeMap } from '../align/time-map.js';
export { type Alignment, type AlignmentFormat, formatAlignment } from '../align/write-alignment.js';
export type { TurnClassifier } from '../classifiers/classifier.js';
export type { SceneLinks, ThreadModel } from '../classifiers/threads/model.js';
export type { Dialogue, Reason, Turn } from '../corpora/dialogue.js';
export type { Diarization, SpeakerSegment } from '../corpora/diarization/segment.js';
export { writeRttm } from '../corpora/diarization/tables.js';
export type { Aside, Cue, Document, Film, Sentence, Speech, Subtitles } from '../corpora/document.js';
export { EnvironmentError, InputError, UsageError } from '../corpora/errors.js';
export type { LabelledDocument, Labels } from '../corpora/labelled.js';
export type { Scene, Script, ScriptAction, ScriptSpeech } from '../corpora/script.js';
export type { Drama, DramaScene, Line, ThreadedDrama, ThreadedLine } from '../corpora/threads/drama.js';
export type { ThreadStats } from '../corpora/threads/stats.js';
export type { XcesGroup, XcesLink } from '../corpora/xces.js';
export { type AlignOptions, align } from './align.js';
export { type CorpusResult, listCorpus, segmentCorpus, type WriteCorpusOptions, writeCorpus } from './batch/index.js';
export type { CorpusRunOptions } from './batch/options.js';
export { segmentStream } from './batch/stream.js';
export type { RunSummary } from './batch/summary.js';
export { diarize, type VoiceOptions } from './diarization/index.js';
export { type EvaluateOptions, evaluate } from './evaluation/index.js';
export type { Evaluation, SetResult } from './evaluation/result.js';
export { formatEvaluation } from './evaluation/tables.js';
export { type Input, type ReadOptions, readDocument, readSubtitles } from './io/input.js';
export { readDiarization } from './io/read-diarization.js';
export { readScript } from './io/read-script.js';
export { readXces } from './io/read-xces.js';
export { type WriteOptions, writeDialogues } from './io/write-dialogues.js';
export { type BuildCorpusOptions, type BuildCorpusSummary, buildCorpus } from './labelled/build-corpus.js';
export { readLabelled, writeLabelled } from './labelled/corpus-file.js';
export { type NamedDialogue, type Projection, type ProjectionOptions, projectSpeakers } from './project-speakers.js';
export type { Progress, Reporting } from './reporting.js';
export { type SegmentOptions, segment, segmentDocument } from './segment.js';
export type { Sibling } from './siblings/open.js';
export { type EvaluateThreadsOptions, evaluateThreads, type ThreadEvaluation } from './threads/evaluate.js';
export { type ThreadOptions, type ThreadRunOptions, threadCorpus, threads } from './threads/index.js';
export { withThreads } from './threads/link.js';
export { type StatsOptions, threadStats } from './threads/stats.js';
export { formatThreadEvaluation, formatThreadStats } from './threads/tables.js';
export {
  exportThreadExamples,
  type ThreadTrainingReport,
  type TrainThreadsOptions,
  trainThreads,
} from './threads/train.js';
export { type WriteThreadsOptions, writeThreads } from './threads/write.js';
export { type TrainingReport, type TrainOptions, train } from './train.js';
export { type ExportOptions, exportExamples } from './training/export-examples.js';
