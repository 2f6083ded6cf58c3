/** From the kernel's unistd tables and `linux/audit.h`. */
const ARCHITECTURES = {
  // Denied: fork, vfork, memfd_create, shmget, msgget, semget, socket and io_uring_setup.
  x64: { audit: 0xc000003e, clone: 56, denied: [57, 58, 319, 29, 68, 64, 41, 425] },
  arm64: { audit: 0xc00000b7, clone: 220, denied: [279, 194, 186, 190, 198, 425] },
};
const CLONE3 = 435;
const CLONE_THREAD = 0x10000;
/** x32's calls start here, and would go by other numbers. */
const OTHER_ABI = 0x40000000;

const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_BIT_SET, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
/** Offsets in `struct seccomp_data`. */
const [NUMBER, ARCHITECTURE, FIRST_ARGUMENT] = [0, 4, 16];
const [ALLOW, EPERM, ENOSYS] = [0x7fff0000, 0x50001, 0x50026];

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, value: number];

/**
 * A seccomp program that forbids sockets, new processes and shared memory. The limits on memory and time are
 * each process's own, so they hold only while there is one. Null on a processor whose numbers are not listed.
 */
export function systemCallFilter(processor: string): Buffer | null {
  if (processor !== "x64" && processor !== "arm64") return null;
  const { audit, clone, denied } = ARCHITECTURES[processor];
  const answer = (result: number): Instruction => [RETURN, 0, 0, result];
  const program: Instruction[] = [
    [LOAD, 0, 0, ARCHITECTURE],
    [IF_EQUAL, 1, 0, audit],
    answer(EPERM),
    [LOAD, 0, 0, NUMBER],
    [IF_AT_LEAST, 0, 1, OTHER_ABI],
    answer(EPERM),
    ...denied.flatMap((call): Instruction[] => [[IF_EQUAL, 0, 1, call], answer(EPERM)]),
    // A filter cannot read clone3's flags. Told that there is no such call, the C library uses clone.
    [IF_EQUAL, 0, 1, CLONE3],
    answer(ENOSYS),
    [IF_EQUAL, 0, 3, clone],
    [LOAD, 0, 0, FIRST_ARGUMENT],
    [IF_BIT_SET, 1, 0, CLONE_THREAD],
    answer(EPERM),
    answer(ALLOW),
  ];
  const bytes = Buffer.alloc(8 * program.length);
  for (const [at, [code, skipIfTrue, skipIfFalse, value]] of program.entries()) {
    bytes.writeUInt16LE(code, 8 * at);
    bytes.set([skipIfTrue, skipIfFalse], 8 * at + 2);
    bytes.writeUInt32LE(value, 8 * at + 4);
  }
  return bytes;
}
