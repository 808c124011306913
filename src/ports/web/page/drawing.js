// Draws a player's SVG as an image, in which a browser runs no script and fetches nothing.

/**
 * Returns a record that ../app/drawing_job.cpp polls. When it is done, `pixels` holds a square of RGBA with the drawing
 * fitted into the middle, or null if the file is not SVG.
 * @param {Uint8Array<ArrayBuffer>} svg
 * @param {number} side
 */
export function startDrawing(svg, side) {
  /** @type {{done: boolean, pixels: Uint8ClampedArray | null}} */
  const job = { done: false, pixels: null };
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const draw = () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [width, height] = [image.naturalWidth || side, image.naturalHeight || side];
    const scale = side / Math.max(width, height);
    context.drawImage(image, (side - width * scale) / 2, (side - height * scale) / 2, width * scale, height * scale);
    return context.getImageData(0, 0, side, side).data;
  };
  void image.decode().then(draw).catch(() => null).then((pixels) => {
    URL.revokeObjectURL(image.src);
    Object.assign(job, { done: true, pixels });
  });
  return job;
}
