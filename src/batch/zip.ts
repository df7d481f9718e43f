// Zips are read where they lie. yauzl parses the directory, zip64 included; members are inflated one at a time.
import { buffer } from 'node:stream/consumers';
import { crc32, inflateRawSync } from 'node:zlib';
import yauzl from 'yauzl';
import { InputError } from '../../corpora/errors.js';
import { LIMITS, TOO_LARGE } from '../../corpora/limits.js';
import { describeSystemError } from '../io/system-errors.js';
import { entriesOf } from './zip-directory.js';

const STORED = 0;
const DEFLATED = 8;

export interface ZipMember {
  zip: string;
  /** Of its local header. */
  offset: number;
  compressedSize: number;
  method: number;
  flags: number;
}

export interface MemberLocation {
  source: string;
  size: number;
  /** Its CRC-32. */
  stamp: number;
  member: ZipMember;
}

/** The files in a zip, in the order that it holds them. */
export async function listMembers(zip: string): Promise<(MemberLocation & { relative: string })[]> {
  const members = [];
  try {
    for await (const entry of entriesOf(zip)) {
      if (entry.fileName.endsWith('/')) continue;
      members.push({
        source: `${zip}/${entry.fileName}`,
        relative: entry.fileName,
        size: entry.uncompressedSize,
        stamp: entry.crc32,
        member: {
          zip,
          offset: entry.relativeOffsetOfLocalHeader,
          compressedSize: entry.compressedSize,
          method: entry.compressionMethod,
          flags: entry.generalPurposeBitFlag,
        },
      });
    }
  } catch (error) {
    throw damaged(zip, error, 'damaged or truncated zip');
  }
  return members;
}

/** Refuses a member past the limit of size before it inflates any of it, and one that understates its size at that size. */
export async function readMember(location: MemberLocation): Promise<Uint8Array> {
  const { source, size, stamp, member } = location;
  if (Math.max(size, member.compressedSize) > LIMITS.fileBytes) throw new InputError(source, TOO_LARGE);
  const packed = await buffer(streamMember(location, { decodeFileData: false }));
  let bytes: Uint8Array = packed;
  try {
    if (member.method === DEFLATED) bytes = inflateRawSync(packed, { maxOutputLength: size + 1, chunkSize: size + 64 });
  } catch (error) {
    throw damaged(source, error);
  }
  if (crc32(bytes) !== stamp) throw new InputError(source, 'damaged zip member: wrong checksum');
  return bytes;
}

/** A member of any size, in chunks. */
export async function* streamMember(
  { source, size, member }: MemberLocation,
  options: { decodeFileData?: false } = {},
): AsyncGenerator<Uint8Array> {
  const entry = Object.assign(new yauzl.Entry(), {
    relativeOffsetOfLocalHeader: member.offset,
    compressedSize: member.compressedSize,
    uncompressedSize: size,
    compressionMethod: member.method,
    generalPurposeBitFlag: member.flags,
  });
  if (entry.isEncrypted()) throw new InputError(source, 'the zip member is encrypted');
  if (member.method !== STORED && member.method !== DEFLATED) {
    throw new InputError(source, `zip compression method ${member.method} is not supported; use deflate`);
  }
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(member.zip, { autoClose: false });
    yield* await zip.openReadStreamPromise(entry, options);
  } catch (error) {
    throw damaged(source, error);
  } finally {
    zip?.close();
  }
}

function damaged(source: string, error: unknown, what = 'damaged zip member'): InputError {
  const cause = describeSystemError(error);
  return new InputError(source, (error as NodeJS.ErrnoException).syscall ? cause : `${what}: ${cause}`);
}
