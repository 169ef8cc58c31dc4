import type { KeptImage } from '@oda/protocol/internal'
import { type ReactNode, useState } from 'react'

export function Images({ images }: { images: readonly KeptImage[] }): ReactNode {
  return (
    <div className="images">
      {images.map((image, index) => (
        <Picture key={index} image={image} name={`Image ${index + 1}`} />
      ))}
    </div>
  )
}

function Picture({ image: { mimeType, data }, name }: { image: KeptImage; name: string }): ReactNode {
  const [isBroken, setBroken] = useState(false)
  if (data !== undefined && !isBroken)
    return <img src={`data:${mimeType};base64,${data}`} alt={name} onError={() => setBroken(true)} />
  return (
    <p className="note">
      {name} ({mimeType}) cannot be shown:{' '}
      {isBroken ? 'its data is no image.' : 'it was too large to keep, or is damaged.'}
    </p>
  )
}
