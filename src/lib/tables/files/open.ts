import {InputError} from "../../errors.js";
import type {Table} from "../table.js";
import type {Source} from "../types.js";
import {readBytes} from "./bytes.js";
import {openDelimited} from "./delimited.js";
import type {HeaderTest} from "./header.js";

/** Files that people bring and that cannot be read, by their first bytes. */
const REFUSED: [start: string, advice: string][] = [
  ["\xd0\xcf\x11\xe0", "is an old or password-protected Excel file. Save it as .xlsx or CSV"],
  ["\x89HDF", "is an HDF5 file. Export its table of points as CSV or Parquet"],
  ["SIMPLE  =", "is a FITS file. Export its table as CSV or Parquet"],
  ["\xff\xfe", 'is UTF-16 text. Save it as "CSV UTF-8"'],
  ["\xfe\xff", 'is UTF-16 text. Save it as "CSV UTF-8"']
];

/** Opens a table of any format, which its first bytes tell. Only the decoder that it needs is loaded. */
export async function openTable(source: Source, isHeader: HeaderTest, sheet?: string): Promise<Table> {
  let start = "";
  for await (const {bytes} of readBytes(source)) {
    start += String.fromCharCode(...bytes.subarray(0, 64));
    if (start.length >= 64) break;
  }
  if (start.startsWith("PK\x03\x04")) return (await import("./workbook.js")).openWorkbook(source, isHeader, sheet);
  if (start.startsWith("PAR1\x15")) return (await import("./parquet.js")).openParquet(source);
  if (start.startsWith("ARROW1") || start.startsWith("\xff\xff\xff\xff"))
    return (await import("./arrow.js")).openArrow(source);
  const advice = REFUSED.find(([magic]) => start.startsWith(magic))?.[1];
  if (advice) throw new InputError(`${source.name} ${advice}.`);
  if (start.slice(0, 16).includes("\0")) {
    throw new InputError(
      `${source.name} is not a table. Give CSV or TSV in UTF-8, xlsx, Parquet, Arrow, JSON or GeoJSON.`
    );
  }
  const isJson = /json(l)?(\.gz)?$/i.test(source.name)
    ? start.trim() !== ""
    : /^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[[{])/.test(start);
  return isJson ? (await import("./json.js")).openJson(source) : openDelimited(source, isHeader);
}
