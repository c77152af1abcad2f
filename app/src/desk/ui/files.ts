// Files, on their way into the page and out of it.

/** A file with its path from what was dropped or chosen. */
export interface Given {
  path: string;
  file: File;
}

/** So long, in milliseconds, a browser may take to start a download. */
const SAVING = 60_000;

export function save(file: File, name = file.name): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([file], { type: "application/octet-stream" })),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING);
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export const chosen = (files: FileList | null): Given[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));

/** All that was dropped, with what is in its folders. */
export async function dropped({ items }: DataTransfer): Promise<Given[]> {
  // The items can be read only until the event is over, so none is awaited before all are begun.
  const all = Array.from(items, (item: DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> }) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
    // Chromium cannot list an entry for a page on a disk, and the other browsers have no handles.
    return item.getAsFileSystemHandle?.().then((handle) => underHandle(handle, "")) ?? underEntry(entry);
  });
  return (await Promise.all(all)).flat();
}

async function underHandle(handle: FileSystemHandle, folder: string): Promise<Given[]> {
  const path = folder + handle.name;
  if (handle instanceof FileSystemFileHandle) return [{ path, file: await handle.getFile() }];
  const found: Given[] = [];
  for await (const inner of (handle as FileSystemDirectoryHandle).values()) found.push(...(await underHandle(inner, `${path}/`)));
  return found;
}

async function underEntry(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isFile)
    return [{ path: entry.fullPath.slice(1), file: await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)) }];
  const [reader, found]: [FileSystemDirectoryReader, Given[]] = [(entry as FileSystemDirectoryEntry).createReader(), []];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return found;
    for (const inner of batch) found.push(...(await underEntry(inner)));
  }
}
