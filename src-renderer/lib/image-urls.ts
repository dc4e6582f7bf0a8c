export const getImageUrl = (imageName: string): string => `backlash://app/images/${imageName}`

export const getThumbnailUrl = (imageName: string): string => `backlash://app/thumbnails/${imageName}`
