// Makes a smaller copy of a map's picture. The worker is then ended, and the memory of the whole picture goes with it.
declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string }

export interface Reduction {
  image: string
  width: number
  height: number
}

async function reduced({ image, width, height }: Reduction): Promise<string> {
  const file = await fetch(`/images/${image}`)
  const whole = await createImageBitmap(await file.blob())
  const sheet = new OffscreenCanvas(width, height).getContext('2d', { alpha: false, willReadFrequently: true })!
  sheet.imageSmoothingQuality = 'medium'
  sheet.drawImage(whole, 0, 0, width, height)
  whole.close()
  return new FileReaderSync().readAsDataURL(await sheet.canvas.convertToBlob({ type: 'image/jpeg', quality: 0.9 }))
}

onmessage = ({ data }: MessageEvent<Reduction>) => void reduced(data).then(postMessage, reportError)
