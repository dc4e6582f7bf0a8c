import * as lucide from 'lucide'
import type { Component } from 'svelte'
import type { SVGAttributes } from 'svelte/elements'
import Icon from './Icon.svelte'

type Props = Pick<SVGAttributes<SVGElement>, 'class' | 'aria-label'>

const icon =
  (shapes: lucide.IconNode): Component<Props> =>
  (internals, props) =>
    Icon(internals, { ...props, shapes })

export const BookOpen = icon(lucide.BookOpen)
export const Calendar = icon(lucide.Calendar)
export const ChartColumn = icon(lucide.ChartColumn)
export const Check = icon(lucide.Check)
export const CircleAlert = icon(lucide.CircleAlert)
export const Copy = icon(lucide.Copy)
export const Dices = icon(lucide.Dices)
export const Download = icon(lucide.Download)
export const Ellipsis = icon(lucide.Ellipsis)
export const Eye = icon(lucide.Eye)
export const EyeOff = icon(lucide.EyeOff)
export const FileUser = icon(lucide.FileUser)
export const FolderOpen = icon(lucide.FolderOpen)
export const History = icon(lucide.History)
export const ImageIcon = icon(lucide.Image)
export const Import = icon(lucide.Import)
export const Keyboard = icon(lucide.Keyboard)
export const MapIcon = icon(lucide.Map)
export const Maximize = icon(lucide.Maximize)
export const Minus = icon(lucide.Minus)
export const Monitor = icon(lucide.Monitor)
export const NotebookPen = icon(lucide.NotebookPen)
export const Pencil = icon(lucide.Pencil)
export const Play = icon(lucide.Play)
export const Plus = icon(lucide.Plus)
export const Printer = icon(lucide.Printer)
export const Quote = icon(lucide.Quote)
export const Redo = icon(lucide.Redo2)
export const RotateCcw = icon(lucide.RotateCcw)
export const Ruler = icon(lucide.Ruler)
export const ScrollText = icon(lucide.ScrollText)
export const Search = icon(lucide.Search)
export const Shield = icon(lucide.Shield)
export const Sparkles = icon(lucide.Sparkles)
export const Swords = icon(lucide.Swords)
export const Tag = icon(lucide.Tag)
export const Trash = icon(lucide.Trash)
export const Undo = icon(lucide.Undo2)
export const Users = icon(lucide.Users)
export const X = icon(lucide.X)
export const Zap = icon(lucide.Zap)
