// Has the browser do what Pillow does on a computer. pictures/raster/imaging.py says what is asked for.

const JPEG_QUALITY = 0.88;
const LINE_CONTRAST = 12;

/**
 * Decodes a picture for Python.
 * @param {Uint8Array<ArrayBuffer>} content
 * @param {string} what "header", "pixels" or an ink.
 * @param {number} width
 * @param {number} height
 */
export async function granted(content, what, width, height) {
  let picture;
  try {
    picture = await createImageBitmap(new Blob([content]));
    if (what === "header") return { width: picture.width, height: picture.height };
    // A PNG starts with 0x89 and a GIF with G.
    const isPhoto = content[0] !== 0x89 && content[0] !== 0x47;
    const context = scaled(picture, width, height);
    const image = context.getImageData(0, 0, width, height);
    return what === "pixels"
      ? { kind: "RGB", data: new Uint8Array(image.data.buffer) }
      : await printed(context, image, what, isPhoto);
  } catch {
    return { error: "the browser cannot read it" };
  } finally {
    picture?.close();
  }
}

/**
 * Scales a picture down by halves, since one great step would skip most pixels.
 * @param {ImageBitmap | OffscreenCanvas} source
 * @param {number} width
 * @param {number} height
 * @returns {OffscreenCanvasRenderingContext2D}
 */
function scaled(source, width, height) {
  /** @type {[number, number]} */
  const step = source.width > 2 * width ? [Math.ceil(source.width / 2), Math.ceil(source.height / 2)] : [width, height];
  const context = new OffscreenCanvas(...step).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser has no room for a canvas");
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, ...step);
  return step[0] === width && step[1] === height ? context : scaled(context.canvas, width, height);
}

/**
 * Returns a picture as it prints in an ink.
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {ImageData} image
 * @param {string} ink
 * @param {boolean} isPhoto
 */
async function printed(context, image, ink, isPhoto) {
  const { data, width, height } = image;
  /** @param {(at: number) => number} value Is given the index of a pixel's first byte. */
  const each = (value) => new Uint8Array(width * height).map((_, at) => value(4 * at));
  /** @param {number} at */
  const grayAt = (at) => Math.round(0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]);
  const alpha = each((at) => data[at + 3]);
  const opacity = alpha.every((value) => value === 255) ? new Uint8Array() : alpha;
  if (ink === "outline") {
    const onWhite = each((at) => 255 - ((255 - grayAt(at)) * data[at + 3]) / 255);
    const around = blurred(onWhite, width, height);
    return { kind: "L", data: onWhite.map((gray, at) => (around[at] - gray > LINE_CONTRAST ? 0 : 255)), opacity };
  }
  if (opacity.length || !isPhoto) {
    return ink === "gray"
      ? { kind: "L", data: each(grayAt), opacity }
      : { kind: "RGB", data: withoutAlpha(data), opacity };
  }
  if (ink === "gray") {
    for (let at = 0; at < data.length; at += 4) data.fill(grayAt(at), at, at + 3);
    context.putImageData(image, 0, 0);
  }
  const jpeg = await context.canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  return { kind: "JPEG", data: new Uint8Array(await jpeg.arrayBuffer()) };
}

/** @param {Uint8ClampedArray} data */
function withoutAlpha(data) {
  return new Uint8Array((data.length / 4) * 3).map((_, at) => data[at + Math.floor(at / 3)]);
}

/**
 * Returns the mean of each pixel's neighbors, taken first across and then down.
 * @param {Uint8Array} grays
 * @param {number} width
 * @param {number} height
 */
function blurred(grays, width, height) {
  const radius = Math.round(1.7 * Math.max(2, Math.max(width, height) / 150));
  /** @param {Uint8Array} values @param {number} step @param {number} length */
  const along = (values, step, length) =>
    values.map((_, at) => {
      const place = Math.floor(at / step) % length;
      const [first, last] = [Math.max(-radius, -place), Math.min(radius, length - 1 - place)];
      let sum = 0;
      for (let offset = first; offset <= last; offset++) sum += values[at + offset * step];
      return Math.round(sum / (last - first + 1));
    });
  return along(along(grays, 1, width), width, height);
}
